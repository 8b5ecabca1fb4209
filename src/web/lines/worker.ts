import { answer, type Question } from "./answer.ts";

addEventListener("message", ({ data }: MessageEvent<Question>) => {
  answer(data).then((result) => postMessage(result), reportError);
});
