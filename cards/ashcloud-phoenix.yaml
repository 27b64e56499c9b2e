name: Ashcloud Phoenix
type: Creature - Phoenix
cost: '{2}{R}{R}'
pt: 4/1
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - {kind: move, what: self, to: battlefield, face_down: true}
  'on':
  - {event: moves, subject: self, origin: battlefield, destination: graveyard}
- kind: keyword
  name: morph
  cost: {mana: '{4}{R}{R}'}
- kind: triggered
  effects:
  - {kind: deal_damage, amount: 2, to: players}
  'on':
  - {event: turns_face_up, subject: self}
