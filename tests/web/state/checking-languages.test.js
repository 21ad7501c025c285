import assert from "node:assert/strict";
import { test } from "node:test";
import { recognise } from "../../../web/src/state/checking-languages.js";

const PROGRAMS = {
  python: [
    "",
    "# include the last row\ndef main():\n    pass\nmain()",
    "from math import gcd\n# as in std::gcd, or static void main(\nprint(1)",
  ],
  cpp: [
    "#include <bits/stdc++.h>\nmain(){}",
    "/* a */\r\n#include<cstdio>\r\nint main(){}",
    '#include "bits/stdc++.h"\nint main(){}',
    "#import<iostream>\nint main(){}",
    "#include <stdio.h>\ntemplate <class T> T f();\nint main(){}",
    "\ufeff#include <iostream>\n",
  ],
  c: ["#include <stdio.h>\nint main(void)\n{\n}", 'n;main(){scanf("%d",&n);}', "int main()\n{\n}"],
  java: ["import java.util.*;\nclass Main {}", "class A { public static void main(String[] args) {} }"],
  rust: ["use std::io::*;\nfn main() {}", "fn main() {\n}"],
};

for (const [language, sources] of Object.entries(PROGRAMS))
  test(`${language} is recognised`, () => {
    for (const source of sources) assert.equal(recognise(source), language, source);
  });
