name: Earthbending Lesson
type: Sorcery - Lesson
cost: '{3}{G}'
abilities:
- kind: spell
  effects:
  - kind: earthbend
    what: {kind: target}
    amount: 4
  targets:
  - fits:
      kind: filter
      all: [Land]
      controller: you
