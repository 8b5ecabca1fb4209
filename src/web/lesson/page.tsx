export { Lesson as Page } from "../bubbles/lesson.tsx";
