// The marks as each version stores them. Never change one: add the next version beside it.

export const VERSION_1 = [
  [
    "scheme",
    {
      version: 1,
      problem: "classroom",
      isDecimal: false,
      weights: { "edge-cases": 15, small: 30, medium: 25, large: 30 },
    },
  ],
  ["student:Later", { version: 99, name: "Later" }],
  [
    "student:Ann",
    {
      version: 1,
      name: "Ann",
      files: [
        {
          path: "week/Ann_7_assignsubmission_file/a.pdf",
          source: null,
          reason: "this is no program.",
          isExtra: true,
          mark: null,
        },
        {
          path: "week/Ann_7_assignsubmission_file/a.py",
          source: { name: "a.py", language: "python", text: "m = 1\nprint(m)\n", beside: {} },
          reason: "",
          isExtra: false,
          mark: {
            problem: "classroom",
            reason: "",
            groups: {
              samples: "accepted",
              "edge-cases": "accepted",
              small: "wrong-form",
              medium: "accepted",
              large: "wrong-answer",
            },
            report: {
              problem: "classroom",
              verdict: "wrong-answer",
              name: "Wrong answer",
              reason: "",
              tests: 5,
              skipped: 0,
              groups: [{ group: "samples", tests: 1, passed: 1, has_failed: false }],
              cpu_seconds: 0.1,
              memory_mib: null,
              largest_passed: [3, 4],
              notes: ["Passed 4 tests."],
              stderr: "",
              line: 2,
              hint: { id: "ignores-input", text: "It always prints 1.", figure: null, step: null },
              failure: {
                grid: { rows: 1, columns: 3, cells: Uint8Array.of(0, 0, 9) },
                input: new TextEncoder().encode("1 3\n009\n"),
                ending: "finished",
                got: "1",
                expected: "27/2",
                explanation_lines: ["The best swap is (1, 2) with (1, 3)."],
                explanation: {
                  before: { numerator: "27", denominator: "2", decimal: "13.5", rounded: false },
                  found: null,
                  best: {
                    seats: [
                      [1, 2],
                      [1, 3],
                    ],
                    after: { numerator: "27", denominator: "1", decimal: "27", rounded: false },
                    gain: { numerator: "27", denominator: "2", decimal: "13.5", rounded: false },
                  },
                },
              },
            },
          },
        },
      ],
    },
  ],
  [
    "student:Bob",
    {
      version: 1,
      name: "Bob",
      files: [
        {
          path: "week/Bob_8_assignsubmission_file/b.py",
          source: { name: "b.py", language: "python", text: "print(2)\n", beside: {} },
          reason: "",
          isExtra: false,
          mark: {
            problem: "classroom",
            reason:
              "The tab slept, or the machine was too busy to give it its time. The command gridlens grade can judge it.",
            groups: {
              samples: "not-judged",
              "edge-cases": "not-judged",
              small: "not-judged",
              medium: "not-judged",
              large: "not-judged",
            },
            report: {
              problem: "classroom",
              verdict: "not-judged",
              name: "Not judged",
              reason: "The tab slept, or the machine was too busy to give it its time.",
              tests: 1,
              skipped: 0,
              groups: [],
              cpu_seconds: null,
              memory_mib: null,
              largest_passed: null,
              notes: [],
              stderr: "",
              line: null,
              hint: null,
              failure: null,
            },
          },
        },
      ],
    },
  ],
];

const FAILURE = {
  input: new TextEncoder().encode("1\n2\n"),
  dimensions: "1 x 1",
  ending: "finished",
  got: "1",
  may_be_a_slip: true,
  expected: "2.0",
  explanation_lines: [],
  picture: null,
};

export const VERSION_2 = [
  [
    "class:k1",
    {
      version: 2,
      id: "k1",
      name: "Week 2",
      created: 1798588800000,
      scheme: { problem: "rectangles", isDecimal: true, weights: null },
      students: [
        {
          id: "s1",
          name: "Ann Lee",
          identities: [{ key: "moodle:7", name: "Ann", site: "moodle", site_id: "7" }],
          by_hand: { scores: { rectangles: 50 }, comment: "Close." },
        },
      ],
      files: [
        {
          id: "f1",
          student: "s1",
          key: "moodle:7",
          path: "week/Ann_7_assignsubmission_file/a.py",
          own_path: "a.py",
          reason: "",
          is_extra: false,
          is_late: false,
          is_moved: false,
          is_removed: false,
        },
      ],
    },
  ],
  ["in:k1/f1/source", { version: 2, source: { name: "a.py", language: "python", text: "print(1)\n", beside: {} } }],
  [
    "in:k1/f1/mark/decimal/rectangles",
    {
      version: 2,
      was_starved: false,
      finding: {
        text: "A change on line 1 makes it pass the tests.",
        more_seconds: null,
        fix: {
          line: 1,
          source: "print(2)\n",
          kinds: ["a number"],
          difference: [
            { sign: "-", number: 1, text: "print(1)" },
            { sign: "+", number: 1, text: "print(2)" },
          ],
        },
      },
      mark: {
        problem: "rectangles",
        reason: "",
        groups: {
          samples: "accepted",
          "edge-cases": "accepted",
          small: "accepted",
          medium: "wrong-answer",
          large: "wrong-answer",
        },
        report: {
          problem: "rectangles",
          verdict: "wrong-answer",
          name: "Wrong answer",
          reason: "",
          tests: 5,
          skipped: 0,
          groups: [],
          cpu_seconds: 0.1,
          memory_mib: null,
          largest_passed: "7 x 7",
          notes: [],
          stderr: "",
          line: null,
          hint: null,
          failure: FAILURE,
        },
      },
    },
  ],
  [
    "in:k1/mistakes/decimal/rectangles",
    {
      version: 2,
      files: ["f1"],
      groups: [
        {
          problem: "rectangles",
          cause: null,
          title: "Wrong answer",
          files: ["f1"],
          hint: null,
          failure: FAILURE,
          broken: 1,
          evidence: "An input of 1 x 1 breaks it.",
        },
      ],
    },
  ],
  ["class:later", { version: 99, id: "later" }],
];
