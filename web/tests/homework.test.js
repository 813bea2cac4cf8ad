// Homework, from a link to its marks.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { PHONE } from "./tab.js";
import { browserTest, desktop } from "./trial.js";

const set = (forPupils) => `NimLab(version: 1, title: "Friday", homework: (seed: 7, for_pupils: ${forPupils}), positions: [
  (ask: Move, same_for_all: true, piles: [Nim(2), Nim(4), Nim(5)]),
  (ask: Value, piles: [Nim(9), Nim(5)]),
  (ask: Explain, piles: [Nim(4), Nim(4)]),
])`;

browserTest("homework from a link is done by taps, through a reload, and marked on the desktop", PHONE, async (trial) => {
  const tab = await trial.open(`#screen=sets&data=${deflateSync(set(true)).toString("base64url")}`);
  await tab.enter("Your name", "Zoë");
  await tab.move("Take 1 from heap B");
  await tab.expect("Not quite");
  await tab.move("Take 1 from heap A");
  await tab.expect(/^Right/);

  await tab.reload();
  await tab.expect("Problem 2");
  const [first, second] = (await tab.expect(/^Board: /)).text.match(/\d+/g);
  for (const digit of String(first ^ second)) await tab.press(`Digit ${digit}`);
  await tab.press("Check");
  await tab.expect(/^Right/);
  await tab.press("Next");
  await tab.enter("Your explanation", "Copy them.");
  await tab.press("Hand in");
  await tab.expect("You have answered every problem.");
  const answers = await trial.keep(await tab.download("Save a file"));

  // The desktop deals the pupil's own numbers again, and must get the browser's.
  const teachers = join(trial.folder, "friday.ron");
  writeFileSync(teachers, set(false));
  const lines = desktop("mark", teachers, answers, "--format", "csv").trim().split(/\r?\n/);
  assert.match(lines[1], /^Zoë,1,.*,false,true,2,0$/);
  assert.match(lines[2], /^Zoë,2,.*,true,true,1,0$/);
  assert.match(lines[3], /Copy them\./);
});
