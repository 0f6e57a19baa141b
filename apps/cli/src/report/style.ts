/** The HTML pages' style sheet. */
export const STYLE = `
:root { color-scheme: light dark; --ink: #1c2127; --soft: #59636e; --rule: #d8dee4; --paper: #fff;
  --accent: #0b6bcb; --alarm: #b42318 }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e6edf3; --soft: #9aa6b2; --rule: #343c45; --paper: #12171d;
    --accent: #5eaefd; --alarm: #ff8f85 }
}
body { max-width: 60rem; margin: 2rem auto; padding: 0 1.25rem; color: var(--ink);
  background: var(--paper); font: 15px/1.5 system-ui, sans-serif }
h2 { margin: 2.5rem 0 .5rem }
h3 { margin: 1.5rem 0 .5rem; font-size: 1rem }
h2, p, li, th:first-child { overflow-wrap: anywhere }
.note, small { color: var(--soft); font-size: .85rem; font-weight: normal }
small { display: block }
.problem { color: var(--alarm); font-weight: 600 }
.scroll { overflow-x: auto }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .6rem; border-bottom: 1px solid var(--rule); text-align: right;
  white-space: nowrap }
th:first-child { min-width: 8rem; padding-left: 0; text-align: left; white-space: normal }
.chart { width: 34%; min-width: 12rem; padding: 0 1.5rem }
svg { display: block; width: 100%; overflow: visible; fill: var(--accent) }
.axis { fill: var(--soft); font-size: 12px; font-weight: normal; text-anchor: middle }
.grid { stroke: var(--rule) }
.zero { stroke: var(--soft) }
.interval { stroke: var(--accent); stroke-width: 3; opacity: .6 }
.arrow { font-weight: bold; text-anchor: middle; dominant-baseline: central }
.legend { display: flex; flex-wrap: wrap; gap: .25rem 1.25rem; margin: .5rem 0; padding: 0;
  list-style: none }
.legend i { display: inline-block; width: .75rem; height: .75rem; margin-right: .4rem }
a { color: var(--accent) }
.crosstable { width: auto }
.crosstable td, .crosstable th + th { text-align: center }
.crosstable th:first-child { position: sticky; left: 0; background: var(--paper) }
.crosstable th small { max-width: 5rem; overflow: hidden; text-overflow: ellipsis }
.crosstable td a, .crosstable td small { color: var(--ink) }
.crosstable td a { display: block; font-weight: 600 }
.ahead { background: rgb(0 158 115 / calc(var(--lead) * .8)) }
.behind { background: rgb(213 94 0 / calc(var(--lead) * .8)) }
.won { fill: #009e73; background: #009e73 }
.lost { fill: #8c96a0; background: #8c96a0 }
.draw { fill: #56b4e9; background: #56b4e9 }
.timeout { fill: #e6b800; background: #e6b800 }
.error { fill: #d55e00; background: #d55e00 }
@media (max-width: 50rem) {
  body { margin-top: 1rem; padding: 0 .75rem }
  .standings tr { display: grid; grid-template-columns: repeat(7, 1fr); align-items: center;
    padding: .25rem 0; border-bottom: 1px solid var(--rule) }
  .standings tr > * { min-width: 0; padding: 0; border: 0; font-size: .8rem; text-align: center }
  .standings thead th { font-size: .7rem; font-weight: normal }
  .standings th:first-child { grid-area: 1 / span 2; font-size: 1em; text-align: left }
  .standings .chart { grid-area: 1 / 3 / auto / -1; width: auto; padding: 0 1.25rem }
  .crosstable { font-size: .85rem }
  .crosstable th, .crosstable td { padding: .3rem .2rem }
  .crosstable th:first-child { min-width: 5.5rem }
  .crosstable th small { max-width: 3rem }
  .crosstable small { font-size: .7rem }
}
`;
