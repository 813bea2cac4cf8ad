import assert from "node:assert/strict";
import { LAPTOP, PHONE, TABLET, Tab } from "./tab.js";
import { browserTest } from "./trial.js";

// The test's own strategy for lesson 1: leave one more than a multiple of four.
const isLosing = (heap) => heap % 4 === 1;
const winningTake = (heap) => `Take ${(heap - 1) % 4}`;
const verdict = (heap) => (isLosing(heap) ? "Losing" : "Winning");

async function heapOnBoard(tab) {
  return Number((await tab.expect(/^Board: /)).text.match(/\((\d+)\)$/)[1]);
}

async function beatTutor(tab) {
  for (let heap = await heapOnBoard(tab); heap > 1; heap = await heapOnBoard(tab)) {
    if (isLosing(heap)) await tab.settle();
    else await tab.move(winningTake(heap));
  }
}

async function finishLessonOne(tab) {
  for (const heap of [1, 2, 3, 4, 5]) {
    await tab.press(verdict(heap));
    await tab.expect(/^Right/);
    await tab.press("Next");
  }
  await tab.move(winningTake(7));
  await tab.expect("the tutor has the problem that you had a page ago");
  await tab.press("Next");

  for (const heap of [8, 9, 10, 11, 12]) await tab.press(verdict(heap));
  await tab.expect("A new trap has appeared");
  await tab.press("Next");

  await tab.press("The tutor starts");
  await beatTutor(tab);
  await tab.expect("Perfect play was no defence");
  await tab.press("Next");

  for (const isLast of [false, false, true]) {
    const heap = await heapOnBoard(tab);
    if (await tab.shows("winning or losing for you?")) await tab.press(verdict(heap));
    else await tab.move(winningTake(heap));
    await tab.expect(/^Right/);
    if (!isLast) await tab.press("Next problem");
  }
  await tab.press("Finish");
  await tab.expect("Lesson finished!");
  await tab.press("Next lesson: The remainder rule");
  await tab.expect("Lesson 2");
}

browserTest("lesson 1 is finished by taps, and is still done after a reload with no connection", PHONE, async (trial) => {
  const tab = await trial.open("");
  await finishLessonOne(tab);
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  assert.ok(trial.site.bytesSent <= 5_000_000, `the first visit loaded ${trial.site.bytesSent} bytes`);

  trial.site.isDown = true;
  await trial.context.setOffline(true);
  await tab.reload();
  await tab.expect("Lesson 2");
  await tab.press("Course");
  await tab.expect(/^Lesson 1:.*Finished/);
  // The workers start with no connection too.
  await tab.press("Open the notebook");
  await tab.press("Print");
  assert.equal((await tab.download("A4")).suggestedFilename(), "notebook.pdf");
  await tab.press("Play");
  await tab.move("Take 1");
  await tab.expect("You took 1");
});

for (const [device, options] of Object.entries({ "a finger": TABLET, "a mouse": LAPTOP })) {
  browserTest(`a game from a link is won with ${device}, through a reload`, options, async (trial) => {
    const tab = await trial.open("#screen=play&position=misere%20take%7B1-3%7D(11)");
    assert.match(await tab.page.title(), /^misere take\{1-3\}\(11\)/);
    await tab.move(winningTake(11));
    await tab.expect(/^Board: .*\([678]\)$/);
    const heap = await heapOnBoard(tab);
    await tab.reload();
    assert.equal(await heapOnBoard(tab), heap);
    await beatTutor(tab);
    await tab.expect("You win");
  });
}

browserTest("Share's link opens the same game for someone else", LAPTOP, async (trial) => {
  const tab = await trial.open("#screen=play&position=nim(3%2C4%2C5)+chomp(2x3)");
  await tab.press("Share");
  const link = (await tab.control("Link")).content;
  assert.ok(link.startsWith(trial.site.address), link);
  const other = await Tab.open(await trial.newContext(PHONE), link);
  await other.expect("Board: nim(3,4,5) + chomp(3,3)");
});

browserTest("Back and Forward retrace the steps, and a damaged link changes nothing", LAPTOP, async (trial) => {
  const tab = await trial.open("");
  await tab.press("Next");
  await tab.press("Induction");
  await tab.page.waitForURL(/screen=induction/);
  await tab.page.goBack();
  await tab.expect("Two marbles");
  await tab.page.goBack();
  await tab.expect("One marble");
  await tab.page.goForward();
  await tab.expect("Two marbles");

  const address = tab.page.url();
  for (const fragment of ["screen=sets&data=eJyrVsrJ", `screen=play&position=${"1,".repeat(9000)}1`]) {
    await tab.page.goto(`${trial.site.address}#${fragment}`);
    await tab.expect("The link can't be opened");
    await tab.page.waitForURL(address);
    assert.ok(await tab.shows("Two marbles"));
    await tab.press("Dismiss");
  }
});

browserTest("a phone's Back button closes a dialog, and leaves the page as it was", PHONE, async (trial) => {
  await trial.context.addInitScript(() => {
    self.CloseWatcher = class extends CloseWatcher {
      constructor() {
        super();
        self.pressBack = () => this.requestClose();
      }
    };
  });
  const tab = await trial.open("#lesson=nim-sum&page=bigger-heaps");
  await tab.press("Glossary");
  await tab.control("Close");
  await tab.page.evaluate(() => pressBack());
  await tab.until("end to the dialog", (entries) => entries.every((entry) => entry.text !== "Close"));

  const offer = (await tab.control("Your task")).box;
  await tab.pressAt(offer.x + 20, offer.y + 20);
  const { box } = await tab.expect("Write each heap in binary.");
  assert.ok(box.bottom < (await tab.control("Next")).box.top);
});

browserTest("projector mode fills the screen, and ends with it", LAPTOP, async (trial) => {
  const tab = await trial.open("#screen=play");
  await tab.page.keyboard.press("F11");
  await tab.page.waitForFunction(() => document.fullscreenElement);
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.settle();
  await tab.press("Settings");
  assert.equal((await tab.control("Projector mode")).isOn, false);
});
