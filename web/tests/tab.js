// Uses the app in Chromium as a person would. Controls are found by name in the page's mirror, and then tapped or
// clicked on the canvas.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1366, height: 768 } };

// Only keeps a failure from hanging. In milliseconds.
const PATIENCE = 60_000;
// Longer than the mirror's own pause.
const STILL_FOR = 150;

const chromiumPath = () =>
  process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const SOFTWARE_GRAPHICS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
export const launchChromium = () => chromium.launch({ executablePath: chromiumPath(), args: SOFTWARE_GRAPHICS });

const fits = (text, wanted) => (wanted instanceof RegExp ? wanted.test(text) : text.startsWith(wanted));

export class Tab {
  static async open(context, address) {
    const tab = new Tab();
    tab.page = await context.newPage();
    tab.page.setDefaultTimeout(PATIENCE);
    await tab.page.goto(address);
    await tab.started();
    return tab;
  }

  async started() {
    await this.page.locator("#cover").waitFor({ state: "hidden" });
    await this.page.locator("#mirror > *").first().waitFor({ state: "attached" });
    this.hasTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  entries() {
    return this.page.evaluate(() =>
      [...document.getElementById("mirror").children].map((element) => ({
        id: element.dataset.id,
        role: element.getAttribute("role"),
        text: element.ariaLabel ?? element.textContent,
        content: element.textContent,
        isDisabled: element.ariaDisabled === "true",
        isOn: [element.ariaSelected, element.ariaChecked, element.ariaPressed].includes("true"),
        box: element.getBoundingClientRect().toJSON(),
      })),
    );
  }

  async texts() {
    return (await this.entries()).map((entry) => entry.text);
  }

  // Waits until the screen has stopped changing, or has plainly gone on to something long.
  async settle() {
    let before;
    for (let tries = 0; tries < 8; tries++) {
      await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
      await this.page.waitForTimeout(STILL_FOR);
      const now = JSON.stringify(await this.entries());
      if (now === before) return;
      before = now;
    }
  }

  async until(what, find) {
    for (const began = Date.now(); Date.now() - began < PATIENCE; await this.page.waitForTimeout(50)) {
      const found = find(await this.entries());
      if (found) return found;
    }
    throw new Error(`no ${what} among:\n${(await this.texts()).join("\n")}`);
  }

  async shows(words) {
    return (await this.texts()).some((text) => text.includes(words));
  }

  expect(words) {
    const has = (text) => (words instanceof RegExp ? words.test(text) : text.includes(words));
    return this.until(`“${words}”`, (entries) => entries.find((entry) => has(entry.text)));
  }

  // The control with this name, or else the last whose name starts with it: dialogs come last.
  control(name) {
    return this.until(`control “${name}”`, (entries) => {
      const controls = entries.filter((entry) => entry.role && !entry.isDisabled);
      return controls.findLast((entry) => entry.text === name) ?? controls.findLast((entry) => fits(entry.text, name));
    });
  }

  async pressAt(x, y) {
    if (this.hasTouch) await this.page.touchscreen.tap(x, y);
    else await this.page.mouse.click(x, y);
    await this.settle();
  }

  async press(name) {
    // Focusing a control's mirror scrolls it into sight.
    await this.page.evaluate((id) => {
      document.querySelector(`[data-id="${id}"]`)?.dispatchEvent(new FocusEvent("focusin", { bubbles: true }));
    }, (await this.control(name)).id);
    await this.settle();
    const { box } = await this.control(name);
    await this.pressAt(box.x + box.width / 2, box.y + box.height / 2);
    return box;
  }

  // A finger previews a move with its first tap, and plays it with the second.
  async move(name) {
    const box = await this.press(name);
    if (this.hasTouch) await this.pressAt(box.x + box.width / 2, box.y + box.height / 2);
  }

  async enter(field, text) {
    await this.press(field);
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
    await this.settle();
    await this.page.keyboard.press("Enter");
    await this.settle();
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return download;
  }

  async upload(button, files) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(button)]);
    await chooser.setFiles(files);
    await this.settle();
  }
}
