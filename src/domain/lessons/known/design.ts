import type { KnownLesson } from "./known-lesson.ts";

/** Lessons about what people see of the agent's work. */
export const DESIGN = {
  "broken-layout": {
    title: "Leaves visual defects",
    kind: "poor_quality",
    rule: () =>
      "After a visual change, render it and look at it, at a narrow size too. Fix anything that overlaps, overflows, is cut off or is out of line before you report.",
  },
  "cluttered-interface": {
    title: "Puts things on the screen that you then take out",
    kind: "poor_quality",
    rule: () =>
      "Put on a screen only what I asked for. Add no extra label, hint, box, icon or effect, and show nothing twice.",
  },
  "off-style-design": {
    title: "Strays from the product's look",
    kind: "poor_quality",
    rule: () =>
      "Before you style anything, look at the existing screens and at any design that I gave you. Use their colours, type and components, and invent none.",
  },
  "stilted-prose": {
    title: "Writes prose that sounds like a machine",
    kind: "poor_quality",
    rule: () =>
      "Write copy, docs and messages as a person would say them, in plain and specific words. Use no hype, no stock phrases and no em dashes.",
  },
} satisfies Record<string, KnownLesson>;
