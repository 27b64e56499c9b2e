name: Warrior's Resolve
type: Enchantment
cost: '{2}{W}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
  changes:
  - kind: grant
    keywords: [training]
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - {event: step, player: you, step: end}
  condition:
    kind: exists
    of:
      kind: filter
      all: [Creature, attacked this turn]
      controller: you
      counter: +1/+1
