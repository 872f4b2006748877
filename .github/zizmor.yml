rules:
  unpinned-uses:
    config:
      policies:
        # The recipes name release tags, as readers expect. Any other action must be pinned to a commit.
        actions/*: ref-pin
        openai/codex-action: ref-pin
        OWNER/*: ref-pin
        '*': hash-pin
