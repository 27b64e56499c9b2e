name: Look Skyward and Despair
type: Scheme
abilities:
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Dragon
      type: Creature - Dragon
      pt: 5/5
      colors: [red]
      keywords: [flying]
  'on':
  - {event: set_in_motion, subject: self}
  zone: command
