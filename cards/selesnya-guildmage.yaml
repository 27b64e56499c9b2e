name: Selesnya Guildmage
type: Creature - Elf Wizard
cost: '{G/W}{G/W}'
pt: 2/2
abilities:
- kind: activated
  effects:
  - kind: create_token
    face:
      name: Saproling
      type: Creature - Saproling
      pt: 1/1
      colors: [green]
  cost: {mana: '{3}{G}'}
- kind: activated
  effects:
  - kind: apply
    what:
      kind: filter
      all: [Creature]
      controller: you
    changes:
    - {kind: modify, power: 1, toughness: 1}
  cost: {mana: '{3}{W}'}
