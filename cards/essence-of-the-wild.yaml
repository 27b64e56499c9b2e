name: Essence of the Wild
type: Creature - Avatar
cost: '{3}{G}{G}{G}'
pt: 6/6
abilities:
- kind: enters
  what:
    kind: filter
    all: [Creature]
    controller: you
  copy: {kind: become_copy, of: self}
