name: Airbending Lesson
type: Instant - Lesson
cost: '{2}{W}'
abilities:
- kind: spell
  effects:
  - kind: airbend
    what: {kind: target}
  - {kind: draw}
  targets:
  - fits:
      kind: filter
      all: [permanent]
      none: [Land]
