// From one seat's attention to the best swap. docs/lessons.md says what each step shows.
import cpp from "../../../../../py/gridlens/grids/classroom/solutions/accepted.cpp?raw";
import python from "../../../../../py/gridlens/grids/classroom/solutions/accepted.py?raw";
import statement from "../../../../../py/gridlens/grids/classroom/statement.md?raw";
import { Apart } from "./apart.jsx";
import { Attention, StudentIllustration } from "./attention.jsx";
import { Cost } from "./cost.jsx";
import { Edges } from "./edges.jsx";
import { Neighbours, row } from "./neighbours.jsx";
import { OneSeat } from "./one-seat.jsx";
import { room } from "./room.jsx";

const steps = {
  attention: { title: "A seat's attention", Body: Attention, example: room },
  edges: { title: "Edges, in twelfths", Body: Edges, example: room },
  "one-seat": { title: "Changing one seat", Body: OneSeat, example: room },
  apart: { title: "Two seats apart", Body: Apart, example: room },
  neighbours: { title: "Neighbours break it", Body: Neighbours, example: row },
  cost: { title: "What it costs", Body: Cost },
};

/** @typedef {keyof typeof steps | import("../../teaching/lesson.js").CommonStepId} StepId */

const hints = [
  "A swap changes very little. Whose attention can it change at all?",
  "Add up the total by pairs of neighbours, not by students. What is one pair's difference worth? One denominator makes every such number whole.",
  "Forget swaps for a moment. Work out what the total would gain if one seat alone took another digit. For which swaps can you just add two such gains?",
  "A seat does not care where its new digit comes from, and there are only ten digits. Of all the seats that hold a 3, how many are worth trying against a 7?",
  "Adding two gains is wrong for seats that are next to each other. Is it too high or too low? And how many such swaps are there?",
];

/** @type {import("../../teaching/lesson.js").Lesson} */
export const lesson = {
  statement,
  Illustration: StudentIllustration,
  origin:
    "The problem was set, as “Klass”, in the preliminary round of the Estonian Informatics Olympiad 2015–16, and was number 7177 on Baekjoon. The wording is ours.",
  hints,
  steps,
  solutions: { python, cpp },
};
