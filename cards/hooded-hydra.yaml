name: Hooded Hydra
type: Creature - Snake Hydra
cost: '{X}{G}{G}'
pt: 0/0
abilities:
- kind: enters
  counters:
  - {counter: +1/+1, amount: x}
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Snake
      type: Creature - Snake
      pt: 1/1
      colors: [green]
    amount: {kind: counters_on, counter: +1/+1}
  'on':
  - {event: moves, subject: self, origin: battlefield, destination: graveyard}
- kind: keyword
  name: morph
  cost: {mana: '{3}{G}{G}'}
- kind: turns_face_up
  effects:
  - {kind: put_counters, counter: +1/+1, amount: 5}
