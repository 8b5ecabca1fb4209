import { answerWith } from "../shell/ask-worker.ts";
import { searches } from "./searches.ts";

answerWith(() => searches);
