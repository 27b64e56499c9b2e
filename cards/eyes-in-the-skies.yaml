name: Eyes in the Skies
type: Instant
cost: '{3}{W}'
abilities:
- kind: spell
  effects:
  - kind: create_token
    face:
      name: Bird
      type: Creature - Bird
      pt: 1/1
      colors: [white]
      keywords: [flying]
  - {kind: populate}
