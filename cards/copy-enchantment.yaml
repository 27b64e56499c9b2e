name: Copy Enchantment
type: Enchantment
cost: '{2}{U}'
abilities:
- kind: enters
  copy:
    kind: become_copy
    of:
      kind: choose
      of:
        kind: filter
        all: [Enchantment]
  optional: true
