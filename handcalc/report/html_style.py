"""The style sheets of an HTML report."""

# Every rule is under .handcalc, and colours follow the text's, so that a notebook keeps its look.
REPORT = """
.handcalc { max-width: 50rem; line-height: 1.5; overflow-wrap: break-word;
  --faint: color-mix(in srgb, currentColor 72%, transparent); }
.handcalc h1 { font-size: 1.7em; line-height: 1.2; margin: 0.6em 0; }
.handcalc h2 { font-size: 1.3em; line-height: 1.25; margin: 1.9em 0 0.6em; padding-bottom: 0.2em;
  border-bottom: 1px solid #8886; }
.handcalc h3 { font-size: 1.15em; font-style: italic; margin: 1.5em 0 0.5em; }
.handcalc p { margin: 0.8em 0; text-align: left; }
.handcalc .good, .handcalc .warning, .handcalc .bad { padding: 0.35em 0.8em; }
.handcalc .good { border-left: 4px solid #009e73; background: #009e7318; }
.handcalc .warning { border-left: 4px dotted #e69f00; background: #e69f0018; }
.handcalc .bad { border-left: 4px double #d55e00; background: #d55e0018; }
.handcalc pre { overflow-x: auto; padding: 0.7em; margin: 0.8em 0; background: #8882;
  font: 0.85em/1.4 ui-monospace, Menlo, Consolas, monospace; white-space: pre; }
.handcalc .scroll { overflow-x: auto; overflow-y: hidden; }
.handcalc .title { font-weight: 600; margin: 0 0 0.15em; }
.handcalc .remark, .handcalc .note { color: var(--faint); font-size: 0.9em; }
.handcalc .note { margin: 0.3em 0 0; }
.handcalc .step { margin: 0.9em 0; }
.handcalc math { font-size: 1.1em; font-family: "Latin Modern Math", "STIX Two Math",
  "Cambria Math", "Noto Sans Math", math; }
.handcalc mover > mo { padding-bottom: 0.08em; }
.handcalc .lines { display: grid; grid-template-columns: max-content 1fr; gap: 0.5em 0.15em;
  align-items: baseline; padding: 0.3em 0 0.3em 1.2em; }
.handcalc .line { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0.5em 0;
  padding-left: 1.2em; }
.handcalc .line > math { flex: none; }
.handcalc .line > :first-child { margin-left: -1.2em; }
.handcalc .symbol ~ .line { grid-column: 2; }
.handcalc .line:only-child { grid-column: 1 / 3; }
.handcalc .remark { margin-left: 1.5em; }
.handcalc .table { margin: 1.4em 0; }
.handcalc .scroll + .title { margin-top: 1em; }
.handcalc table { border-collapse: collapse; margin: 0; table-layout: auto; font-size: 0.92em;
  font-variant-numeric: tabular-nums; color: inherit; border: solid currentColor;
  border-width: 2px 0; }
.handcalc table tr, .handcalc table tbody tr:nth-child(n) { background: none; }
.handcalc table th, .handcalc table td { padding: 0.2em 0.6em; border: 0; text-align: right;
  vertical-align: baseline; line-height: 1.35; }
.handcalc table td { white-space: nowrap; }
.handcalc table th { font-weight: 600; vertical-align: bottom; }
.handcalc table .words { text-align: left; white-space: normal; }
.handcalc table .prose { min-width: 11em; }
.handcalc table thead { border-bottom: 1px solid currentColor; }
.handcalc table tbody + tbody { border-top: 1px solid currentColor; }
.handcalc td span { display: inline-block; text-align: left; }
.handcalc figure { margin: 1.6em 0; max-width: 35rem; }
.handcalc svg { display: block; width: 100%; height: auto; }
@media screen and (max-width: 40rem) {
  .handcalc math { font-size: 1em; }
  .handcalc .lines { padding-left: 0.4em; }
  .handcalc .wide { grid-template-columns: 0.3em 1fr; }
  .handcalc .wide .symbol { grid-column: 1 / 3; }
  .handcalc table th, .handcalc table td { padding: 0.2em 0.4em; }
}
"""

PAGE = """
body { margin: 0 auto; padding: 1rem 1rem 4rem; max-width: 50rem; color: #1c1c1c; background: #fff;
  font-family: system-ui, sans-serif; -webkit-text-size-adjust: 100%; }
a, h2, h3 { color: #005a8d; }
nav ol { margin: 0.3em 0; columns: 18rem; column-gap: 3em; }
/* A shadow at the edge shows that there is more to scroll to. */
.scroll { background: linear-gradient(to left, #fff 50%, #fff0) right / 3em 100% no-repeat local,
  linear-gradient(to left, #0003, #0000) right / 0.8em 100% no-repeat; }
@page { margin: 18mm; }
@media print {
  body { padding: 0; font-size: 10pt; max-width: none; }
  a { color: inherit; text-decoration: none; }
  h2, h3, .title { break-after: avoid; }
  .step, figure, tr, .short { break-inside: avoid; }
  .handcalc .scroll { overflow: visible; background: none; }
  .handcalc figure { max-width: 115mm; }
  .handcalc pre { white-space: pre-wrap; }
}
"""
