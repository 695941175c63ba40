openapi: 3.0.3
info:
  title: The Longshore club
  version: "1"
  description: |
    Boards, contests and shared tracks. docs/club.md states the limits.

    Every failure is `{"error": "what is wrong, and the mend"}`:

    | Status | Meaning | Try again? |
    | --- | --- | --- |
    | 400 | the request is malformed | no |
    | 401 | the token is missing or unknown | after joining |
    | 403 | no invitation, a ban, or not yours | no |
    | 404 | there is no such thing | no |
    | 409 | another player sent it first | no |
    | 413 | the body is too large | no |
    | 422 | a replay or track is damaged, false or not eligible | no |
    | 429, 503 | too many requests; the club is busy or cannot store | after `Retry-After` seconds |

    A body needs a `Content-Length`; its `Content-Type` is ignored. Any origin may call. Times are
    seconds since 1970, and a tick is 1/60 s. Later versions may add fields.

    The game's page, when the club serves it, has `<meta name="longshore-club" content="./">`.
    The club's pages link to it as `/#invite=CODE`, `/#board=BOARD`, `/#run=ID` (watch),
    `/#ghost=ID` (race), `/#track=ID` and `/#contest=ID`.
servers:
  - url: /api/v1
security:
  - {}
  - token: []

paths:
  /health:
    get:
      summary: Whether the club is ready
      responses:
        "200": { description: 'Ready: `{"status": "ready"}`' }
        default: { $ref: "#/components/responses/Failure" }
  /openapi.yaml:
    get:
      summary: This file
      responses:
        "200": { description: YAML }
  /club:
    get:
      summary: What a game asks before it joins
      responses:
        "200":
          description: The club
          content: { application/json: { schema: { $ref: "#/components/schemas/Club" } } }
        default: { $ref: "#/components/responses/Failure" }

  /players:
    post:
      summary: Join, or take up a player from another device
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name: { $ref: "#/components/schemas/Name" }
                invitation: { type: string, description: Needed unless the club is open }
                code: { type: string, description: "From /me/move, in place of the other two" }
      responses:
        "201":
          description: The token is shown only this once
          content:
            application/json:
              schema:
                type: object
                properties:
                  id: { type: integer }
                  name: { type: string }
                  token: { type: string, description: 64 hexadecimal digits }
        default: { $ref: "#/components/responses/Failure" }
  /players/{id}:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      summary: A player, their latest 50 bests and their tracks
      responses:
        "200": { $ref: "#/components/responses/Player" }
        default: { $ref: "#/components/responses/Failure" }
  /players/{id}/follow:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    put:
      summary: Follow them
      security: [{ token: [] }]
      responses:
        "200": { description: '`{"followed": true}`' }
        default: { $ref: "#/components/responses/Failure" }
    delete:
      summary: Stop following them
      security: [{ token: [] }]
      responses:
        "200": { description: '`{"followed": false}`' }
        default: { $ref: "#/components/responses/Failure" }
  /players/{id}/report:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      summary: Report their name to the club's owner
      security: [{ token: [] }]
      requestBody: { $ref: "#/components/requestBodies/Report" }
      responses:
        "201": { description: '`{"reported": true}`' }
        default: { $ref: "#/components/responses/Failure" }
  /me:
    get:
      summary: The token's player, with `following`
      security: [{ token: [] }]
      responses:
        "200": { $ref: "#/components/responses/Player" }
        default: { $ref: "#/components/responses/Failure" }
    put:
      summary: Change name
      security: [{ token: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, properties: { name: { $ref: "#/components/schemas/Name" } } }
      responses:
        "200": { description: "`{id, name}`" }
        default: { $ref: "#/components/responses/Failure" }
    delete:
      summary: Delete the player, and all their runs, tracks, likes, follows and reports
      security: [{ token: [] }]
      responses:
        "200": { description: '`{"deleted": true}`' }
        default: { $ref: "#/components/responses/Failure" }
  /me/move:
    post:
      summary: Get a code to type on another device
      description: It works once, for ten minutes, in any letter case, with or without its hyphen.
      security: [{ token: [] }]
      responses:
        "201": { description: '`{"code": "K7M2P-X9RTW", "expires": TIME}`' }
        default: { $ref: "#/components/responses/Failure" }

  /runs:
    post:
      summary: Send a replay
      description: It goes on its own board, and on that of each open contest whose terms it meets.
      security: [{ token: [] }]
      requestBody:
        required: true
        content: { application/octet-stream: { schema: { type: string, format: binary } } }
      responses:
        "201": { $ref: "#/components/responses/Placing" }
        "200": { $ref: "#/components/responses/Placing" }
        default: { $ref: "#/components/responses/Failure" }
  /runs/{id}/replay:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      summary: The file as it was sent
      responses:
        "200": { description: A replay }
        default: { $ref: "#/components/responses/Failure" }

  /boards:
    get:
      summary: List boards, or find the one for a course and setup
      description: |
        A board exists once it has a run. Each filter that is given must equal the board's field.
        Boards of built-in courses, trips and published tracks come first, then those with most
        players. So with every filter given, the first is the one to show. Contests' boards are
        not listed.
      parameters:
        - { name: course, in: query, schema: { type: string } }
        - { name: mode, in: query, schema: { type: string } }
        - { name: rules, in: query, schema: { type: string } }
        - { name: route, in: query, schema: { type: string } }
        - { name: difficulty, in: query, schema: { type: string } }
        - { name: class, in: query, schema: { type: string } }
        - { name: rivals, in: query, schema: { type: integer } }
        - { name: day, in: query, schema: { type: integer } }
        - { $ref: "#/components/parameters/Offset" }
        - { $ref: "#/components/parameters/Limit" }
      responses:
        "200":
          description: A page of them
          content:
            application/json:
              schema:
                type: object
                properties:
                  boards: { type: array, items: { $ref: "#/components/schemas/Board" } }
                  offset: { type: integer }
                  more: { type: boolean }
        default: { $ref: "#/components/responses/Failure" }
  /boards/{board}:
    parameters: [{ name: board, in: path, required: true, schema: { type: string } }]
    get:
      summary: Each player's best
      parameters:
        - name: view
          in: query
          description: |
            `around` is the page with you in its middle, or the top if you have no run there.
            `followed` is you and those you follow, with their ranks on the whole board.
            Both need a token.
          schema: { type: string, enum: [top, around, followed], default: top }
        - { $ref: "#/components/parameters/Offset" }
        - { $ref: "#/components/parameters/Limit" }
      responses:
        "200":
          description: The board, and a page of it
          content: { application/json: { schema: { $ref: "#/components/schemas/BoardPage" } } }
        default: { $ref: "#/components/responses/Failure" }
  /pictures/{picture}:
    parameters: [{ name: picture, in: path, required: true, schema: { type: string } }]
    get:
      summary: A view of a course, as named by a `picture` field
      responses:
        "200": { description: "A baseline JPEG, 640 by 360" }
        default: { $ref: "#/components/responses/Failure" }
  /daily:
    get:
      summary: The boards of a day's road trip and journey
      description: A run is on one if its trip's number is that date, and its seed is 1, as in the menus.
      parameters:
        - name: day
          in: query
          description: As 20260131. Without it, today in UTC
          schema: { type: integer }
      responses:
        "200":
          description: Those with most players first
          content:
            application/json:
              schema:
                type: object
                properties:
                  day: { type: integer }
                  boards: { type: array, items: { $ref: "#/components/schemas/Board" } }
        default: { $ref: "#/components/responses/Failure" }

  /rooms:
    get:
      summary: The rooms for live races that anyone may join, up to 40
      description: A room is joined by a WebSocket at /api/v1/live, whose messages are in docs/live.md.
      responses:
        "200":
          description: In the order of their codes
          content:
            application/json:
              schema:
                type: object
                properties:
                  rooms:
                    type: array
                    items:
                      type: object
                      properties:
                        code: { type: string }
                        host: { type: string }
                        course: { type: string, description: Empty during a vote }
                        people: { type: integer }
                        racing: { type: boolean }
        default: { $ref: "#/components/responses/Failure" }

  /contests:
    get:
      summary: Open contests, then those to come, then those that are over
      parameters:
        - { $ref: "#/components/parameters/Offset" }
        - { $ref: "#/components/parameters/Limit" }
      responses:
        "200":
          description: A page of them
          content:
            application/json:
              schema:
                type: object
                properties:
                  contests: { type: array, items: { $ref: "#/components/schemas/Contest" } }
                  time: { type: integer, description: "The club's, now" }
                  offset: { type: integer }
                  more: { type: boolean }
        default: { $ref: "#/components/responses/Failure" }
  /contests/{id}:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      summary: A contest, with the `text` of its file once it has started
      responses:
        "200":
          description: The contest
          content: { application/json: { schema: { $ref: "#/components/schemas/Contest" } } }
        default: { $ref: "#/components/responses/Failure" }
  /contests/{id}/file:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      summary: The bundle of its course, once it has started, if that is not built in
      responses:
        "200": { description: A zip }
        default: { $ref: "#/components/responses/Failure" }
  /seasons/{season}:
    parameters:
      - name: season
        in: path
        required: true
        description: A contest's `season`
        schema: { type: string }
    get:
      summary: Points over a season's contests
      parameters:
        - { $ref: "#/components/parameters/Offset" }
        - { $ref: "#/components/parameters/Limit" }
      responses:
        "200":
          description: The table
          content:
            application/json:
              schema:
                type: object
                properties:
                  season: { type: string }
                  players: { type: integer }
                  offset: { type: integer }
                  more: { type: boolean }
                  contests: { type: array, items: { $ref: "#/components/schemas/Contest" } }
                  entries:
                    type: array
                    items:
                      type: object
                      properties:
                        rank: { type: integer }
                        player: { type: integer }
                        name: { type: string }
                        points: { type: integer }
                        wins: { type: integer }
        default: { $ref: "#/components/responses/Failure" }

  /tracks:
    get:
      summary: Browse and search
      parameters:
        - name: order
          in: query
          schema: { type: string, enum: [new, popular, liked], default: new }
        - name: search
          in: query
          description: Part of a title, a description or an author's name, in any letter case
          schema: { type: string }
        - { $ref: "#/components/parameters/Offset" }
        - { $ref: "#/components/parameters/Limit" }
      responses:
        "200":
          description: A page of them
          content:
            application/json:
              schema:
                type: object
                properties:
                  tracks: { type: array, items: { $ref: "#/components/schemas/Track" } }
                  offset: { type: integer }
                  more: { type: boolean }
        default: { $ref: "#/components/responses/Failure" }
    post:
      summary: Publish a track
      description: |
        The body is a bundle or a course's text. First send /runs a run that reaches its goal, or
        completes a lap; without one the answer is 422. Sending the same road again replaces its
        title and looks, and keeps its boards and likes.
      security: [{ token: [] }]
      requestBody:
        required: true
        content: { application/octet-stream: { schema: { type: string, format: binary } } }
      responses:
        "201": { $ref: "#/components/responses/Track" }
        "200": { $ref: "#/components/responses/Track" }
        default: { $ref: "#/components/responses/Failure" }
  /tracks/{id}:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      summary: A track, with its `boards`
      responses:
        "200": { $ref: "#/components/responses/Track" }
        default: { $ref: "#/components/responses/Failure" }
    delete:
      summary: Withdraw your own track
      security: [{ token: [] }]
      responses:
        "200": { description: '`{"deleted": true}`' }
        default: { $ref: "#/components/responses/Failure" }
  /tracks/{id}/file:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      summary: The bundle or course, as it was sent
      responses:
        "200": { description: The file }
        default: { $ref: "#/components/responses/Failure" }
  /tracks/{id}/like:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    put:
      summary: Like it
      security: [{ token: [] }]
      responses:
        "200": { description: "`{liked, likes}`" }
        default: { $ref: "#/components/responses/Failure" }
    delete:
      summary: Take the like back
      security: [{ token: [] }]
      responses:
        "200": { description: "`{liked, likes}`" }
        default: { $ref: "#/components/responses/Failure" }
  /tracks/{id}/report:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      summary: Report it to the club's owner
      security: [{ token: [] }]
      requestBody: { $ref: "#/components/requestBodies/Report" }
      responses:
        "201": { description: '`{"reported": true}`' }
        default: { $ref: "#/components/responses/Failure" }

components:
  securitySchemes:
    token: { type: http, scheme: bearer }
  parameters:
    Id: { name: id, in: path, required: true, schema: { type: integer } }
    Offset: { name: offset, in: query, schema: { type: integer, minimum: 0, default: 0 } }
    Limit:
      { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 100, default: 50 } }
  requestBodies:
    Report:
      required: false
      content:
        application/json:
          schema: { type: object, properties: { reason: { type: string, maxLength: 200 } } }
  responses:
    Failure:
      description: What is wrong, and the mend
      content:
        application/json:
          schema: { type: object, required: [error], properties: { error: { type: string } } }
    Player:
      description: A player
      content: { application/json: { schema: { $ref: "#/components/schemas/Player" } } }
    Track:
      description: A track
      content: { application/json: { schema: { $ref: "#/components/schemas/Track" } } }
    Placing:
      description: Verified and stored. The status is 200 if this player sent it before
      content:
        application/json:
          schema:
            type: object
            properties:
              id: { type: integer }
              board: { type: string }
              rank: { type: integer, description: Of the player's best there }
              players: { type: integer }
              best: { type: boolean, description: This run is that best }
              contests:
                type: array
                items:
                  type: object
                  properties:
                    id: { type: integer }
                    title: { type: string }
                    board: { type: string }
                    rank: { type: integer }
                    players: { type: integer }
                    best: { type: boolean }
  schemas:
    Name:
      type: string
      minLength: 1
      maxLength: 24
      description: Any printable text. Two players may have the same
    Preview:
      type: string
      description: What the game's menus draw a course from. Only the game need read it
    Club:
      type: object
      properties:
        name: { type: string }
        open: { type: boolean, description: "If false, joining needs an invitation" }
        site: { type: boolean, description: It serves the game at / }
        version: { type: string }
        time: { type: integer }
        most_replay_bytes: { type: integer }
        most_track_bytes: { type: integer }
    Board:
      type: object
      properties:
        id: { type: string, description: 32 hexadecimal digits }
        title: { type: string, description: The course's or the contest's }
        course: { type: string, description: The `course_hash` that `verify` prints }
        built_in: { type: string, description: The course's name if it is built in; or empty }
        trip: { type: string, description: "As `trip=7` or `trip2=7` if it is one; or empty" }
        track: { type: integer, description: "Or 0, if the course is not published" }
        contest: { type: integer, description: Or 0 }
        day: { type: integer, description: "As 20260131 on a daily board; or 0" }
        mode: { type: string }
        rules: { type: string, example: trial-1 }
        handling: { type: string, enum: [vintage, modern] }
        route:
          type: string
          description: |
            The forks taken, as LRRL; or the stage's name, in a run of one stage. Empty in a whole
            run that ranks by score, or that goes in laps
        stage_title: { type: string, description: "In a run of one stage; or empty" }
        difficulty: { type: string, description: Empty in a mode that has none to choose }
        class: { type: string, description: "touring, sport or super. Empty in Classic" }
        mirror: { type: boolean }
        rivals: { type: integer }
        by_score: { type: boolean, description: And not by time }
        players: { type: integer }
        leader: { type: string, description: "The name of whoever is first; or empty" }
        picture: { type: string, description: A path from the club's root }
        preview: { $ref: "#/components/schemas/Preview" }
    Entry:
      type: object
      properties:
        rank: { type: integer, description: "From 1. Of equal runs, the first sent leads" }
        name: { type: string }
        time_ticks: { type: integer, description: "In an endless run by time, its best lap's" }
        score: { type: integer }
        run: { type: integer }
        player: { type: integer }
        car: { type: string }
        assisted: { type: boolean, description: It ranks below every run without assists }
        sent: { type: integer }
        followed: { type: boolean, description: By the token's player }
    BoardPage:
      allOf:
        - $ref: "#/components/schemas/Board"
        - type: object
          properties:
            offset: { type: integer }
            more: { type: boolean }
            entries: { type: array, items: { $ref: "#/components/schemas/Entry" } }
            you:
              description: Only with the token of a player who is on the board
              allOf: [{ $ref: "#/components/schemas/Entry" }]
    Player:
      type: object
      properties:
        id: { type: integer }
        name: { type: string }
        joined: { type: integer }
        followed: { type: boolean }
        bests:
          type: array
          items:
            type: object
            properties:
              board: { $ref: "#/components/schemas/Board" }
              entry: { $ref: "#/components/schemas/Entry" }
        tracks: { type: array, items: { $ref: "#/components/schemas/Track" } }
        following:
          type: array
          items: { type: object, properties: { id: { type: integer }, name: { type: string } } }
    Contest:
      type: object
      properties:
        id: { type: integer }
        title: { type: string }
        season: { type: string, description: Or empty }
        starts: { type: integer }
        ends: { type: integer }
        state: { type: string, enum: [coming, open, over] }
        file: { type: boolean, description: Its course is not built in and comes as a file }
        time: { type: integer, description: "The club's, now" }
        board: { $ref: "#/components/schemas/Board" }
        text: { type: string, description: "The contest file, which gives the setup and the seed" }
    Track:
      type: object
      properties:
        id: { type: integer }
        title: { type: string }
        about: { type: string }
        author: { type: string, description: The name of the player who published it }
        player: { type: integer }
        course: { type: string }
        format: { type: string, enum: [course, zip], description: The ending of its file }
        bytes: { type: integer }
        published: { type: integer }
        players: { type: integer, description: How many have sent a run on it }
        likes: { type: integer }
        liked: { type: boolean }
        picture: { type: string }
        outline: { type: string, description: "The road from above, as SVG points within 100 by 100" }
        preview: { $ref: "#/components/schemas/Preview" }
        boards: { type: array, items: { $ref: "#/components/schemas/Board" } }
