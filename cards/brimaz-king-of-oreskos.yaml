name: Brimaz, King of Oreskos
type: Legendary Creature - Cat Soldier
cost: '{1}{W}{W}'
pt: 3/4
keywords: [vigilance]
abilities:
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Cat Soldier
      type: Creature - Cat Soldier
      pt: 1/1
      colors: [white]
      keywords: [vigilance]
    attacking: true
  'on':
  - {event: attacks, subject: self}
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Cat Soldier
      type: Creature - Cat Soldier
      pt: 1/1
      colors: [white]
      keywords: [vigilance]
    blocking: other
  'on':
  - event: blocks
    subject: self
    other:
      kind: filter
      all: [Creature]
