name: Pine Walker
type: Creature - Elemental
cost: '{3}{G}{G}'
pt: 5/5
abilities:
- kind: keyword
  name: morph
  cost: {mana: '{4}{G}'}
- kind: triggered
  effects:
  - {kind: untap, what: subject}
  'on':
  - event: turns_face_up
    subject:
      kind: together
      of:
      - self
      - kind: filter
        all: [Creature]
        controller: you
        but: self
