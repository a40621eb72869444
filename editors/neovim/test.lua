-- Run from the repository's root, with bin on PATH: nvim --clean --headless -l editors/neovim/test.lua

local function await(what, condition)
  assert(vim.wait(120000, condition, 20), "never saw " .. what)
end

local function loops()
  return vim.tbl_filter(function(diagnostic)
    return diagnostic.code == "union-loop"
  end, vim.diagnostic.get(0))
end

vim.cmd("filetype on")
vim.o.swapfile = false
vim.lsp.config("costlint", dofile("editors/neovim/costlint.lua"))
vim.lsp.enable("costlint")
vim.cmd.edit("testdata/payments/models/fees.sql")
vim.api.nvim_buf_set_lines(0, 0, -1, false, {
  "{% for kind in ['card', 'cash', 'coupon', 'voucher'] %}",
  "  {% for processor in var('processors') %}",
  "    select order_id, '{{ processor }}' as processor, {{ kind }}_amount as amount",
  "    from {{ ref('orders') }}",
  "    {% if not loop.last %}union all{% endif %}",
  "  {% endfor %}",
  "  {% if not loop.last %}union all{% endif %}",
  "{% endfor %}",
})

await("the diagnostic", function()
  return #loops() == 1
end)
local found = loops()[1]
assert(vim.startswith(found.message, "this loop reads `orders` 12 times"), found.message)
assert(found.lnum == 0 and found.severity == vim.diagnostic.severity.WARN, vim.inspect(found))

vim.api.nvim_buf_set_lines(0, 0, 1, false, { "{% for kind in ['card', 'cash'] %}" })
await("the diagnostic follow an edit", function()
  return #loops() == 1 and vim.startswith(loops()[1].message, "this loop reads `orders` 6 times")
end)

vim.cmd.CostlintRender()
await("the rendered SQL", function()
  return #vim.api.nvim_list_wins() == 2
end)
local rendered = vim.api.nvim_buf_get_lines(vim.fn.winbufnr(2), 0, -1, false)
assert(table.concat(rendered):find("cash_amount"), table.concat(rendered, "\n"))

local client = vim.lsp.get_clients({ name = "costlint" })[1]
client:stop()
await("the server exit", function()
  return vim.lsp.get_client_by_id(client.id) == nil
end)
print("Neovim: passed\n")
