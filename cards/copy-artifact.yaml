name: Copy Artifact
type: Enchantment
cost: '{1}{U}'
abilities:
- kind: enters
  copy:
    kind: become_copy
    of:
      kind: choose
      of:
        kind: filter
        all: [Artifact]
    exceptions:
    - kind: add_types
      types: [Enchantment]
  optional: true
