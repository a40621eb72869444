import assert from "node:assert/strict";
import { test } from "node:test";
import { openWorkbench, runCommand } from "./workbench";

const NESTED_LOOP = `{% for kind in ['card', 'cash', 'coupon', 'voucher'] %}
  {% for processor in var('processors') %}
    select order_id, '{{ processor }}' as processor, {{ kind }}_amount as amount
    from {{ ref('orders') }}
    {% if not loop.last %}union all{% endif %}
  {% endfor %}
  {% if not loop.last %}union all{% endif %}
{% endfor %}`;

test("a typed loop gets its diagnostic, hint, views and quick fix", { timeout: 480_000 }, async (context) => {
  const page = await openWorkbench(context, "../../testdata/payments", {
    "models/fees.sql": "",
    // The server would refuse to start if a workspace could name a jar.
    ".vscode/settings.json": JSON.stringify({ "costlint.ruleJars": ["/no/such/rules.jar"] }),
  });
  const editor = page.locator('.monaco-editor[data-uri$="/fees.sql"]');
  const problem = page.locator(".markers-panel .monaco-list-row", { hasText: "this loop reads `orders` 12 times" });

  await page.getByRole("treeitem", { name: "models", exact: true }).click();
  await page.getByRole("treeitem", { name: "fees.sql" }).click();
  await editor.locator(".codelens-decoration a").waitFor();
  await editor.locator(".view-lines").click();
  await page.keyboard.type(NESTED_LOOP);

  await editor.locator(".squiggly-warning").first().waitFor({ state: "attached" });
  await editor.getByText(/x12\sreads\sof\sorders/).waitFor();
  await editor.getByText(/12\sreads\sof\s1\stable/).waitFor();
  await runCommand(page, "View: Focus Problems (Errors, Warnings, Infos)");
  await problem.waitFor();
  assert.match(await problem.innerText(), /union-loop/);
  if (process.env.COSTLINT_SCREENSHOT) {
    await page.screenshot({ path: process.env.COSTLINT_SCREENSHOT });
  }

  await editor
    .locator(".view-line")
    .first()
    .click({ position: { x: 30, y: 5 } });
  await page.locator(".lightBulbWidget, .codicon-gutter-lightbulb").first().waitFor();
  await page.keyboard.press("Control+Period");
  await page.locator(".action-widget .monaco-list-row.focused", { hasText: "Ignore union-loop here" }).waitFor();
  await page.keyboard.press("Enter");
  await editor.getByText(/say\swhy/).waitFor();
  await page.keyboard.type("runs once a year");
  await editor
    .locator(".view-line", { hasText: /^\{#\scostlint:\signore\[union-loop]\sruns\sonce\sa\syear\s#}$/ })
    .waitFor();
  await problem.waitFor({ state: "detached" });

  await runCommand(page, "costlint: Show Rendered SQL");
  await page
    .locator('.monaco-editor[data-uri*="rendered.sql"] .view-line', { hasText: "card_amount" })
    .first()
    .waitFor();
  await editor.locator(".codelens-decoration a").click();
  await page.locator('.monaco-editor[data-uri*="plan.txt"] .view-line', { hasText: /fees:\sview/ }).waitFor();
});
