import { html } from "htm/preact";
import { Unanswered } from "../../parts/answer.js";
import { Bar } from "../../parts/bar.js";
import { SourceLink } from "../../parts/source-link.js";
import { useAnswer } from "../../work/store.js";
import { Solver } from "./solver.js";
import { Walkthroughs } from "./walkthroughs.js";
import "./view.css";

/** @import { Results, Tally } from "./types.js" */

export default function TestView() {
  const answer = useAnswer("walkthroughs");
  const { value: results, error } = answer;
  return html`
    <${Solver} />
    ${"value" in answer ? html`<${Walkthroughs} walkthroughs=${results?.walkthroughs ?? []} />` : html`<${Unanswered} error=${error} />`}
    ${results && html`<${Coverage} coverage=${results.coverage} />`}
  `;
}

/** @param {{ coverage: Results["coverage"] }} props */
function Coverage({ coverage }) {
  return html`
    <section class="panel test coverage">
      <h2>What no walkthrough reaches</h2>
      ${
        /** @type {[string, Tally][]} */ (Object.entries(coverage)).map(
          ([things, { total, unreached }]) => html`
          <details>
            <summary>
              <span>${unreached.length || "None"} of ${total} ${things}</span>
              <${Bar} part=${unreached.length} whole=${total || 1} tone="warning" />
            </summary>
            <ul class="plain-list">
              ${unreached.map(({ subject, label }) => html`<li><${SourceLink} place=${subject}>${label}<//></li>`)}
            </ul>
          </details>
        `,
        )
      }
    </section>
  `;
}
