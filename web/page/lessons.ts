// The lessons of examples/lessons: a program each, and their words in lessons.json.
import index from "../../examples/lessons/lessons.json";
import { type Setup, toSetup } from "../session/setup.js";

export interface Lesson {
  readonly id: string;
  readonly title: string;
  /** In these three, backticks mark code. */
  readonly idea: string;
  readonly try: string;
  readonly notice: string;
  readonly setup: Setup;
}

const programs = import.meta.glob<string>("../../examples/lessons/*.py", {
  query: "?raw",
  import: "default",
  eager: true,
});

export const LESSONS: readonly Lesson[] = index.map((lesson) => ({
  ...lesson,
  setup: toSetup({ ...lesson.setup, code: programs[`../../examples/lessons/${lesson.id}.py`] }),
}));

export const findLesson = (id: string | undefined): Lesson | undefined =>
  LESSONS.find((lesson) => lesson.id === id);
