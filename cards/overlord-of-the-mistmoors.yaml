name: Overlord of the Mistmoors
type: Enchantment Creature - Avatar Horror
cost: '{5}{W}{W}'
pt: 6/6
abilities:
- kind: keyword
  name: impending
  cost: {mana: '{2}{W}{W}'}
  amount: 4
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Insect
      type: Creature - Insect
      pt: 2/1
      colors: [white]
      keywords: [flying]
    amount: 2
  'on':
  - {event: moves, subject: self, destination: battlefield}
  - {event: attacks, subject: self}
