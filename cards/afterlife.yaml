name: Afterlife
type: Instant
cost: '{2}{W}'
abilities:
- kind: spell
  effects:
  - kind: destroy
    what: {kind: target}
    regenerate: false
  - kind: create_token
    face:
      name: Spirit
      type: Creature - Spirit
      pt: 1/1
      colors: [white]
      keywords: [flying]
    who:
      kind: controller_of
      of: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
