name: Multani's Presence
type: Enchantment
cost: '{G}'
abilities:
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - event: countered
    subject:
      kind: filter
      all: [spell]
      zone: stack
      controller: you
