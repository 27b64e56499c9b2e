name: Obsidian Charmaw
type: Creature - Dragon
cost: '{3}{R}{R}'
pt: 4/4
keywords: [flying]
abilities:
- kind: rule
  rule: costs_less
  amount:
    kind: count
    of:
      kind: filter
      all: [Land]
      controller: opponents
      where: {kind: could_produce, mana: C}
  zone: stack
- kind: triggered
  effects:
  - kind: destroy
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Land]
      none: [Basic]
      controller: opponents
  'on':
  - {event: moves, subject: self, destination: battlefield}
