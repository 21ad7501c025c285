"""The look of a page of feedback. Its colours are those of the site, and tests/unit/grading keeps them so."""

STYLE = """<style>
:root {
  color-scheme: light dark;
  --page: #f6f5f1; --surface: #ffffff; --sunken: #edece7; --line: #dcdbd5; --ink: #1b1d26; --muted: #5d6170;
  --accent: #c2125b; --accent-wash: #fde9f1; --good: #14693f; --bad: #b3261e; --bad-wash: #fdebe9;
  --notice-wash: #e8f0f9;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #121319; --surface: #1b1d26; --sunken: #282b37; --line: #363a49; --ink: #ecedf2; --muted: #a4a9ba;
    --accent: #ff7fb2; --accent-wash: #3d1a2b; --good: #74d9a2; --bad: #ff9b93; --bad-wash: #3f1d1c;
    --notice-wash: #1c2a3c;
  }
}
body {
  max-width: 46rem; margin: 1.5rem auto; padding: 0 1rem; background: var(--page); color: var(--ink);
  font: .9375rem/1.5 "Inter Variable", Inter, system-ui, sans-serif; overflow-wrap: anywhere;
}
header b { color: var(--accent) }
h1 { margin: 0 0 1rem; font-size: 1.5rem; letter-spacing: -.02em }
h2 { margin: 0 0 .75rem; font-size: 1.125rem }
h3 { margin: 1.25rem 0 .375rem; font-size: 1em }
p { margin: .5rem 0 }
section {
  margin: 1rem 0; padding: 1.25rem; border: 1px solid var(--line); border-radius: .875rem; background: var(--surface);
}
.next, .coach { padding: .75rem 1rem; border-radius: .625rem; background: var(--accent-wash) }
.coach { background: var(--notice-wash); white-space: pre-wrap }
.next > :first-child, .coach > :first-child { margin-top: 0 }
.next > :last-child, .coach > :last-child { margin-bottom: 0 }
summary { width: fit-content; color: var(--muted); font-size: .875rem; font-weight: 600; cursor: pointer }
details p { margin: .375rem 0 0; color: var(--muted); font-size: .875rem }
.pair { display: flex; flex-wrap: wrap; gap: 0 1rem }
.pair > * { flex: 1 12rem; min-width: 0 }
.good, ins { color: var(--good); text-decoration: none }
.bad, del { color: var(--bad); text-decoration: none }
pre {
  margin: .375rem 0; padding: .625rem .75rem; overflow: auto; border-radius: .5rem; background: var(--sunken);
  font: .8125rem/1.5 ui-monospace, "SF Mono", "Cascadia Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
pre.prose { white-space: pre-wrap }
mark { background: var(--bad-wash); color: var(--bad); font-weight: bold }
small, pre span { color: var(--muted) }
pre span { user-select: none }
.points { width: 100%; border-collapse: collapse; overflow-wrap: normal }
.points :is(th, td) { padding: .25rem 0; border-top: 1px solid var(--line); text-align: left }
.points :is(th, td):last-child { text-align: right }
.grid { overflow: auto }
.grid td { min-width: 2.5rem; height: 2.5rem; padding: 0; border-radius: .375rem; color: #000; text-align: center }
img { width: 20rem; max-width: 100%; min-height: 1rem; max-height: 20rem; image-rendering: pixelated }
</style>"""
