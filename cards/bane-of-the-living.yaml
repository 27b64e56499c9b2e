name: Bane of the Living
type: Creature - Insect
cost: '{2}{B}{B}'
pt: 4/3
abilities:
- kind: keyword
  name: morph
  cost: {mana: '{X}{B}{B}'}
- kind: triggered
  effects:
  - kind: apply
    what:
      kind: filter
      all: [Creature]
    changes:
    - kind: modify
      power: {kind: times, factor: -1, of: x}
      toughness: {kind: times, factor: -1, of: x}
  'on':
  - {event: turns_face_up, subject: self}
