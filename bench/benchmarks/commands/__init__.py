"""One module per command. Each has `configure(parser)`, and `run(args)`, which says whether all could be measured."""
