/** Makes every request on the page ask again. */
export function refresh() {
  dispatchEvent(new Event('meander:refresh'));
}
