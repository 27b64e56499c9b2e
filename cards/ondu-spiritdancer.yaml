name: Ondu Spiritdancer
type: Creature - Kor Cleric
cost: '{4}{W}'
pt: 3/3
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: create_token, copy_of: subject}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Enchantment]
      controller: you
    destination: battlefield
  done_once_per_turn: true
