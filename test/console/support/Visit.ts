import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from '@jest/globals';
import type { Locator, Page } from 'playwright-core';

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** One person at the console, who finds things by the words on the page. */
export class Visit {
  /** Console errors, uncaught errors, dialogs and outside requests. Any that is left fails the test. */
  faults: string[] = [];

  constructor(
    readonly page: Page,
    readonly url: string,
  ) {
    page.setDefaultTimeout(20_000);
    page.on(
      'console',
      (message) =>
        message.type() === 'error' && this.faults.push(`${message.text()} at ${message.location().url}`),
    );
    page.on('pageerror', (error) => this.faults.push(String(error)));
    page.on('dialog', (dialog) => this.faults.push(`Dialog: ${dialog.message()}`));
    page.context().on('request', (request) => {
      if (new URL(request.url()).origin !== url && !request.url().startsWith('data:')) {
        this.faults.push(`Outside request: ${request.url()}`);
      }
    });
  }

  /** Chromium logs a refused request as an error, so a test that provokes one says so. */
  expectRefusal(pattern: RegExp) {
    expect(this.faults).toContainEqual(expect.stringMatching(pattern));
    this.faults = this.faults.filter((fault) => !pattern.test(fault));
  }

  async open(path: string, params: Record<string, string> = {}) {
    await this.page.goto(`${this.url}/#/${path}?${new URLSearchParams(params)}`);
    await this.page.getByRole('heading', { level: 1 }).waitFor();
  }

  async signIn(key: string) {
    await this.page.getByLabel('API key').fill(key);
    await this.page.keyboard.press('Enter');
  }

  button = (name: string, within: Page | Locator = this.page) =>
    within.getByRole('button', { name, exact: true });
  field = (name: string, within: Page | Locator = this.page) =>
    within.getByLabel(name, { exact: true }).and(this.page.locator('input'));
  tab = (name: string) => this.page.getByRole('tab', { name }).click();
  menu = (name: string) => this.page.getByRole('navigation').getByRole('link', { name }).click();
  sees = (text: string | RegExp) => this.page.getByText(text).first().waitFor();

  /** Presses a button, and then the one of the same name in the dialog that asks. */
  async confirm(name: string, within?: Locator) {
    await this.button(name, within).click();
    await this.button(name, this.page.getByRole('dialog').last()).click();
  }

  async choose(field: string | Locator, option: string) {
    await (typeof field === 'string' ? this.field(field) : field).press('ArrowDown');
    await this.page.getByRole('option', { name: option, exact: true }).click();
  }

  /** Types into an autocomplete, and takes the suggestion that holds the text. */
  async pick(field: string, search: string, option = search) {
    await this.field(field).fill(search);
    await this.page.getByRole('option').filter({ hasText: option }).first().click();
  }

  /** Waits until a ranking shows exactly these names. */
  async seesRanking(label: string, names: string[]) {
    const shown = () =>
      this.page.getByRole('list', { name: label, exact: true }).locator('[data-name]').allTextContents();
    const deadline = Date.now() + 20_000;
    while (String(await shown()) !== String(names) && Date.now() < deadline)
      await this.page.waitForTimeout(50);
    expect(await shown()).toEqual(names);
  }

  async settle() {
    await this.page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
    await this.page.evaluate(
      'Promise.allSettled(document.getAnimations().map(({ finished }) => finished)).then(() => {})',
    );
  }

  /** Fails on a serious or critical finding of axe, and if the page is wider than the window. */
  async audit() {
    await this.settle();
    if (!(await this.page.evaluate('window.axe !== undefined'))) await this.page.evaluate(axeSource);
    const findings = await this.page
      .evaluate(`axe.run({ resultTypes: ['violations'], preload: false }).then(({ violations }) =>
      violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) => nodes.map((node) => [location.hash, id, node.html, node.failureSummary].join(' | '))))`);
    expect(findings).toEqual([]);
    expect(
      await this.page.evaluate('document.documentElement.scrollWidth > innerWidth && location.hash'),
    ).toBe(false);
  }
}
