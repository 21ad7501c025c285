"""One small class in WebKit, whose IndexedDB, dialogs and files are its own."""

from tests.browsers import DIST, serving

GIVE = """([name, text]) => {
  const picker = document.querySelector("[data-testid=grade-files]");
  if (!picker) return false;
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], name));
  picker.files = transfer.files;
  return picker.dispatchEvent(new Event("change"));
}"""
SHOWS_ROWS = """expected => [...document.querySelectorAll("[data-testid=grade-table] tbody tr")]
  .map(row => row.innerText.split(/\\s+/).filter(Boolean).join(" ")).join() === expected.join()"""


def test_a_class_is_marked_and_kept_in_webkit(tabs):
    tab = tabs["webkit"]
    with serving(DIST) as site:
        tab.open(f"{site.origin}/#v1.classroom/grade")
        tab.wait_for(GIVE, ["ann.py", "1 / 0"])
        tab.wait_for(SHOWS_ROWS, ["ann 0 Runtime error"])
        tab.wait_for(GIVE, ["bob.py", "print("])
        tab.wait_for("() => Boolean(document.querySelector('dialog[open]'))")
        tab.evaluate("() => document.querySelector('dialog[open] button').click()")
        tab.wait_for(SHOWS_ROWS, ["ann 0 Runtime error", "bob 0 Compile error"])
        tab.reload()
        tab.wait_for(SHOWS_ROWS, ["ann 0 Runtime error", "bob 0 Compile error"])
