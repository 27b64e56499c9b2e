name: Blood Seeker
type: Creature - Vampire Shaman
cost: '{1}{B}'
pt: 1/1
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - kind: lose_life
      amount: 1
      who: {kind: controller_of, of: subject}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
      controller: opponents
    destination: battlefield
