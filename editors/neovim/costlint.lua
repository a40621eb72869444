-- The language server's definition, for Neovim 0.11 or newer. Copy it to lsp/costlint.lua in your configuration.

--- Returns a command that shows one of the server's texts beside the current model.
local function view(method, filetype)
  return function()
    local client = assert(vim.lsp.get_clients({ bufnr = 0, name = "costlint" })[1], "costlint is not attached")
    client:request(method, { uri = vim.uri_from_bufnr(0) }, function(failure, text)
      local buffer = vim.api.nvim_create_buf(false, true)
      vim.api.nvim_buf_set_lines(buffer, 0, -1, false, vim.split(failure and failure.message or text, "\n"))
      vim.bo[buffer].filetype = filetype
      vim.bo[buffer].bufhidden = "wipe"
      vim.api.nvim_open_win(buffer, false, { split = "right" })
    end)
  end
end

local explain = view("costlint/explain", "text")

return {
  cmd = { "costlint", "lsp" },
  filetypes = { "sql", "dbt", "jinja", "sql.jinja", "yaml" },
  root_markers = { "dbt_project.yml" },
  workspace_required = true,
  commands = { ["costlint.explain"] = explain },
  on_attach = function(_, buffer)
    vim.lsp.inlay_hint.enable(true, { bufnr = buffer })
    vim.api.nvim_buf_create_user_command(buffer, "CostlintExplain", explain, {})
    vim.api.nvim_buf_create_user_command(buffer, "CostlintRender", view("costlint/render", "sql"), {})
  end,
}
