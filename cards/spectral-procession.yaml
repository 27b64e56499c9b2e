name: Spectral Procession
type: Sorcery
cost: '{2/W}{2/W}{2/W}'
abilities:
- kind: spell
  effects:
  - kind: create_token
    face:
      name: Spirit
      type: Creature - Spirit
      pt: 1/1
      colors: [white]
      keywords: [flying]
    amount: 3
