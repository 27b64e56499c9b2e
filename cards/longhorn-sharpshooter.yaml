name: Longhorn Sharpshooter
type: Creature - Minotaur Rogue
cost: '{2}{R}'
pt: 3/3
keywords: [reach]
abilities:
- kind: triggered
  effects:
  - kind: deal_damage
    amount: 2
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
  'on':
  - {event: becomes_plotted, subject: self}
  zone: exile
- kind: keyword
  name: plot
  cost: {mana: '{3}{R}'}
