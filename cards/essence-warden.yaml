name: Essence Warden
type: Creature - Elf Shaman
cost: '{G}'
pt: 1/1
abilities:
- kind: triggered
  effects:
  - {kind: gain_life, amount: 1}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
      but: self
    destination: battlefield
