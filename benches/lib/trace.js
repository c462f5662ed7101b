/** Runs `action`, and gives a function that lists each task on one of the page's threads: its milliseconds of CPU, or
 * `onTheClock`, which a busy machine stretches. */
export async function traceTasks(browser, page, action) {
  await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
  await action();
  await page.evaluate(() => void performance.mark("traced page"));
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  // The browser draws parts of its own window as pages, in other processes.
  const mark = traceEvents.find(({ name }) => name === "traced page");
  const events = traceEvents.filter(({ pid }) => pid === mark.pid);
  return (thread, { onTheClock = false } = {}) => {
    const ids = events.filter(({ args }) => args?.name === thread).map(({ tid }) => tid);
    const run = events.filter(({ tid, name }) => ids.includes(tid) && name === "ThreadControllerImpl::RunTask");
    return run.map(({ dur = 0, tdur = 0 }) => (onTheClock ? dur : tdur) / 1000);
  };
}
