components:
  schemas:
    Account:
      properties:
        created_at:
          format: date-time
          type: string
        enabled:
          type: boolean
        erased:
          description: An account that was disabled and then erased stays, with its subject, so that its login stays banned.
          type: boolean
        id:
          format: uuid
          type: string
        job_id:
          description: The SOS that they hold.
          format: uuid
          type:
            - string
            - "null"
        name:
          type: string
        on_duty:
          type: boolean
        phone:
          description: E.164, or empty.
          type: string
        role:
          type: string
          x-extensible-enum:
            - customer
            - professional
            - admin
            - dispatcher
            - partner
        seen_at:
          description: When they were last known to be at their position. Null while none is kept.
          format: date-time
          type:
            - string
            - "null"
        subject:
          description: The sub claim of their token. Empty in the answer to a ban of an erased login.
          type: string
        trades:
          items:
            type: string
          type: array
        version:
          description: "Grows with each change that an admin could also make: not with duty or a position."
          format: int32
          type: integer
      required:
        - id
        - subject
        - role
        - enabled
        - name
        - phone
        - trades
        - on_duty
        - seen_at
        - job_id
        - created_at
        - version
        - erased
      type: object
    AccountChange:
      additionalProperties: false
      properties:
        enabled:
          type:
            - boolean
            - "null"
        name:
          maxLength: 200
          type:
            - string
            - "null"
        phone:
          description: With + and the country code, or as it is dialled in the policy's phone_region.
          maxLength: 50
          type:
            - string
            - "null"
        role:
          description: Giving professional approves the trades that the person listed.
          type:
            - string
            - "null"
          x-extensible-enum:
            - customer
            - professional
            - admin
            - dispatcher
            - partner
        subject:
          description: Ties the account to a new login, deletes its devices and ends its duty. Not for an admin or a disabled account.
          maxLength: 255
          type:
            - string
            - "null"
        trades:
          items:
            type: string
          maxItems: 100
          type:
            - array
            - "null"
        version:
          description: The version that you saw. If the account has changed since, the answer is changed.
          format: int32
          maximum: 2147483647
          minimum: 1
          type:
            - integer
            - "null"
      type: object
    AccountEdit:
      additionalProperties: false
      properties:
        name:
          maxLength: 200
          type:
            - string
            - "null"
        phone:
          description: With + and the country code, or as it is dialled in the policy's phone_region.
          examples:
            - +39 02 1234 5678
          maxLength: 50
          type:
            - string
            - "null"
        trades:
          items:
            type: string
          maxItems: 100
          type:
            - array
            - "null"
        version:
          description: The version that you saw. If the account has changed since, the answer is changed.
          format: int32
          maximum: 2147483647
          minimum: 1
          type:
            - integer
            - "null"
      type: object
    Area:
      properties:
        lat:
          format: double
          type: number
        lng:
          format: double
          type: number
        radius_m:
          format: double
          type: number
      required:
        - lat
        - lng
        - radius_m
      type:
        - object
        - "null"
    AreaChange:
      additionalProperties: false
      properties:
        lat:
          format: double
          maximum: 90
          minimum: -90
          type: number
        lng:
          format: double
          maximum: 180
          minimum: -180
          type: number
        radius_m:
          format: double
          maximum: 20100000
          minimum: 1
          type: number
      type:
        - object
        - "null"
    Arrival:
      additionalProperties: false
      properties:
        at:
          anyOf:
            - type:
                - string
                - "null"
            - type: number
          description: When it was, if not now. It is held between assigned_at and now, and a holder's no earlier than their fixes allow.
        version:
          description: The version that you saw. If it is no longer current, the answer is changed.
          format: int32
          maximum: 2147483647
          minimum: 0
          type:
            - integer
            - "null"
      type: object
    ArrivalRecord:
      properties:
        by:
          description: Whose word it was. Null if the second release took it.
          format: uuid
          type:
            - string
            - "null"
        distance_m:
          description: How far away the holder then was, to 100 m beyond a kilometre. Null if their position was not fresh.
          format: int32
          type:
            - integer
            - "null"
        in_doubt:
          description: No position bears out the holder's word, and the desk has not confirmed it with arrive. A claim does not change it. Null but for the desk.
          type:
            - boolean
            - "null"
        reported_at:
          description: When dibs heard it.
          format: date-time
          type: string
      required:
        - reported_at
        - by
        - distance_m
        - in_doubt
      type:
        - object
        - "null"
    Assignment:
      additionalProperties: false
      properties:
        confirmed:
          description: They know of it, as when you have them on the phone. It may also be said of someone who holds it already.
          type:
            - boolean
            - "null"
        divert_from:
          description: The job that the chosen one is on the way to. It goes back in search in the same step.
          format: uuid
          type:
            - string
            - "null"
        eta_minutes:
          description: From now.
          format: int32
          maximum: 1440
          minimum: 1
          type:
            - integer
            - "null"
        professional_id:
          examples:
            - 00000000-0000-4000-8000-000000000000
          format: uuid
          type: string
        replace:
          description: If someone holds it, release them and assign in one step.
          type:
            - boolean
            - "null"
        revision:
          description: The revision that you saw. If it is no longer current, the answer is changed.
          format: int32
          maximum: 2147483647
          minimum: 0
          type:
            - integer
            - "null"
        version:
          description: The version of the SOS that you are looking at.
          examples:
            - 1
          format: int32
          maximum: 2147483647
          minimum: 0
          type: integer
      required:
        - professional_id
        - version
      type: object
    AuditEntry:
      properties:
        account_id:
          description: Null for a change of the policy or of an area.
          format: uuid
          type:
            - string
            - "null"
        action:
          description: It is limited when a professional reaches withdrawals_per_hour.
          type: string
          x-extensible-enum:
            - change
            - erase
            - grant
            - policy
            - limited
            - import
            - area
            - webhook
        actor_id:
          description: Null for dibs admin grant, and when the ban of an erased login takes effect.
          format: uuid
          type:
            - string
            - "null"
        after:
          description: For an account, changed lists which of name, phone and subject were changed, never to what. If the desk ended their duty, on_duty is here and in before.
        at:
          format: date-time
          type: string
        before:
          description: "{role, enabled, trades}, the policy, an area's {name, size_km2} or a webhook's {host}. The last two are {} while there is none."
        id:
          format: uuid
          type: string
      required:
        - id
        - at
        - actor_id
        - account_id
        - action
        - before
        - after
      type: object
    Board:
      properties:
        counts:
          $ref: "#/components/schemas/BoardCounts"
        open:
          description: At most 500, or fewer if they are very large. Those that need a person come first, and then the most urgent.
          items:
            $ref: "#/components/schemas/SOS"
          type: array
        professionals:
          description: At most 500 of those on duty or on a job whose position is known.
          items:
            $ref: "#/components/schemas/BoardProfessional"
          type: array
        stale_in_ms:
          description: How long until this board is 2.5 seconds old. A screen that reads again then, with shared, gets a newer one and stays under 3 seconds behind.
          format: int32
          type: integer
        unserved:
          description: What ended in the last 24 hours with its caller perhaps still in need, until someone claims it or raises it again. The latest first. At most 200, or fewer if they are very large.
          items:
            $ref: "#/components/schemas/SOS"
          type: array
      required:
        - open
        - unserved
        - counts
        - professionals
        - stale_in_ms
      type: object
    BoardCounts:
      properties:
        capped:
          description: The counting of people stopped early, so on_duty and free are minimums.
          type: boolean
        free:
          description: On duty with no job. Stops at 1,000.
          format: int32
          type: integer
        on_duty:
          description: Stops at 1,000.
          format: int32
          type: integer
        open:
          format: int64
          type: integer
        unserved:
          format: int64
          type: integer
      required:
        - open
        - unserved
        - on_duty
        - free
        - capped
      type: object
    BoardProfessional:
      properties:
        id:
          format: uuid
          type: string
        job_id:
          format: uuid
          type:
            - string
            - "null"
        lat:
          format: double
          type: number
        lng:
          format: double
          type: number
        name:
          type: string
        seen_at:
          format: date-time
          type: string
        trades:
          items:
            type: string
          type: array
      required:
        - id
        - name
        - trades
        - lat
        - lng
        - seen_at
        - job_id
      type: object
    Cancellation:
      additionalProperties: false
      properties:
        note:
          description: For the desk and the SOS's partner.
          maxLength: 1000
          type:
            - string
            - "null"
        revision:
          description: The revision that you saw. If it is no longer current, the answer is changed.
          format: int32
          maximum: 2147483647
          minimum: 0
          type:
            - integer
            - "null"
        version:
          description: The version that you saw. If it is no longer current, the answer is changed.
          format: int32
          maximum: 2147483647
          minimum: 0
          type:
            - integer
            - "null"
      type: object
    Claim:
      additionalProperties: false
      properties:
        replace:
          description: If someone else has claimed it, take it over.
          type:
            - boolean
            - "null"
        version:
          description: The version that you saw. If it is no longer current, the answer is changed.
          format: int32
          maximum: 2147483647
          minimum: 0
          type:
            - integer
            - "null"
      type: object
    Completion:
      additionalProperties: false
      properties:
        note:
          description: For the desk and the SOS's partner.
          maxLength: 1000
          type:
            - string
            - "null"
        outcome:
          description: It is done unless you say otherwise.
          type:
            - string
            - "null"
          x-extensible-enum:
            - done
            - nobody_there
            - could_not_fix
            - refused
        version:
          description: The version that you saw. If it is no longer current, the answer is changed.
          format: int32
          maximum: 2147483647
          minimum: 0
          type:
            - integer
            - "null"
      type: object
    Config:
      properties:
        area:
          $ref: "#/components/schemas/Area"
        fresh_seconds:
          description: A professional whose last position is older gets no offers.
          format: int32
          type: integer
        phone_region:
          description: Where a number with no + is taken to be dialled, or empty.
          type: string
        service_name:
          description: What the service is called, if that is set.
          type: string
        service_phone:
          description: The number to call for help, if that is set.
          type: string
        trade_labels:
          additionalProperties:
            additionalProperties:
              type: string
            type: object
          description: What to call a trade, in each language. A trade may have none.
          type: object
        trades:
          items:
            type: string
          type: array
      required:
        - trades
        - area
        - fresh_seconds
        - trade_labels
        - phone_region
      type: object
    Contact:
      additionalProperties: false
      properties:
        locale:
          description: Their language, such as it.
          maxLength: 100
          type:
            - string
            - "null"
        name:
          maxLength: 200
          type: string
        phone:
          description: With + and the country code, or as it is dialled in the policy's phone_region.
          maxLength: 50
          type: string
      required:
        - name
        - phone
      type:
        - object
        - "null"
    ContactEdit:
      additionalProperties: false
      properties:
        locale:
          maxLength: 100
          type:
            - string
            - "null"
        name:
          maxLength: 200
          type:
            - string
            - "null"
        phone:
          maxLength: 50
          type:
            - string
            - "null"
      type:
        - object
        - "null"
    Coverage:
      properties:
        capped:
          description: More than 1,000 are near, so each count is a minimum. Those who were offered it are counted first, then the eligible, then the rest.
          type: boolean
        counts:
          additionalProperties:
            format: int64
            type: integer
          description: How many there are for each reason.
          type: object
        items:
          description: Nearest first, and at most 200 for each reason.
          items:
            $ref: "#/components/schemas/Nearby"
          type: array
      required:
        - counts
        - items
        - capped
      type: object
    Customer:
      properties:
        guest:
          description: "They have no login: the desk or a partner raised it for them."
          type: boolean
        id:
          format: uuid
          type: string
        locale:
          description: A guest's language, if it is known.
          type: string
        name:
          description: Empty but for the desk once retention or erasure has cleared the SOS.
          type: string
        phone:
          type: string
      required:
        - id
        - name
        - phone
        - guest
      type: object
    Delivery:
      properties:
        channel:
          type: string
          x-extensible-enum:
            - bus
            - push
            - text
            - webhook
            - wake
        created_at:
          format: date-time
          type: string
        event_id:
          format: uuid
          type:
            - string
            - "null"
        event_type:
          description: The type of the event that it carries, if it carries one.
          type: string
          x-extensible-enum:
            - created
            - wave
            - declined
            - assigned
            - withdrawn
            - released
            - arrived
            - overdue
            - completed
            - cancelled
            - expired
            - updated
            - extended
            - attention
        id:
          format: uuid
          type: string
        kind:
          description: On the bus and in a webhook it is always event. An update is a push for the customer and the holder, or a guest's text.
          type: string
          x-extensible-enum:
            - event
            - update
            - offer
            - offer_closed
            - gone_quiet
            - still_searching
            - wake_professional
            - wake_desk
        next_try_at:
          description: Null unless it is waiting, and while a webhook is paused.
          format: date-time
          type:
            - string
            - "null"
        partner_id:
          description: Whom a webhook is for.
          format: uuid
          type:
            - string
            - "null"
        reason:
          description: Why the last try did not send it all, or empty. It may be a code of Expo's or AWS's, or a partner's answer, such as HTTP_500.
          type: string
          x-extensible-enum:
            - ""
            - unavailable
            - throttled
            - out_of_time
            - no_answer
            - error
            - nobody_to_tell
            - not_heard
            - repeated
            - another_open
            - too_many
            - landline
            - unconfirmed
            - superseded
            - texts_off
            - country_not_listed
            - too_late
            - restored
            - webhook_removed
            - address_refused
            - bad_certificate
            - timed_out
            - gone
            - partner_disabled
            - asked_to_wait
          x-other-values: ^[A-Z]
        sos_id:
          format: uuid
          type:
            - string
            - "null"
        state:
          type: string
          x-extensible-enum:
            - waiting
            - sent
            - failed
            - unknown
            - dropped
        tries:
          format: int32
          type: integer
        woken_id:
          description: Whom a wake-up is for.
          format: uuid
          type: string
      required:
        - id
        - channel
        - kind
        - sos_id
        - event_id
        - partner_id
        - state
        - reason
        - tries
        - created_at
        - next_try_at
      type: object
    Device:
      additionalProperties: false
      properties:
        app:
          description: The side whose pushes it gets. Empty or missing for both.
          type:
            - string
            - "null"
          x-extensible-enum:
            - ""
            - customer
            - professional
        channel_id:
          description: The Android channel for offers. The app must have made it, or they are not shown.
          maxLength: 100
          type:
            - string
            - "null"
        locale:
          description: English is used for a language that has no texts.
          examples:
            - it-IT
          maxLength: 100
          type:
            - string
            - "null"
        push_token:
          examples:
            - ExponentPushToken[xxxxxxxxxxxxxxxxxxxxxx]
          maxLength: 200
          type: string
        sound:
          description: The name of a sound file in the iOS app, for offers.
          maxLength: 100
          type:
            - string
            - "null"
      required:
        - push_token
      type: object
    Duty:
      additionalProperties: false
      properties:
        on_duty:
          examples:
            - true
          type: boolean
        stay_until:
          description: "Within 24 hours, for someone on call at home: their position stays fresh until then with no more fixes. A call without it ends that."
          format: date-time
          type:
            - string
            - "null"
      required:
        - on_duty
      type: object
    DutyEnd:
      additionalProperties: false
      properties:
        on_duty:
          description: Must be false.
          examples:
            - false
          type: boolean
      required:
        - on_duty
      type: object
    ETA:
      additionalProperties: false
      properties:
        eta_minutes:
          description: From now.
          format: int32
          maximum: 1440
          minimum: 1
          type:
            - integer
            - "null"
      type: object
    Empty:
      additionalProperties: false
      type: object
    Event:
      properties:
        actor_id:
          description: Who caused it. Null when it was the clock, an operator, or someone erasing their own account.
          format: uuid
          type:
            - string
            - "null"
        asked:
          description: The professionals of a wave, nearest first. Empty on a release that the desk follows at once with an assignment.
          items:
            type: string
          type: array
        at:
          format: date-time
          type: string
        customer_id:
          format: uuid
          type: string
        end_reason:
          description: When a deadline ended the SOS.
          type: string
          x-extensible-enum:
            - nobody_in_range
            - nobody_accepted
            - not_searched
            - abandoned
            - unconfirmed
        fields:
          description: The names of the fields that an edit changed.
          items:
            type: string
            x-extensible-enum:
              - address
              - arrival
              - arrive_by
              - contact
              - description
              - details
              - eta_minutes
              - exclude
              - lat
              - lng
              - priority
              - reference
          type: array
        guest:
          description: True if the desk or a partner raised the SOS for someone with no login.
          type: boolean
        id:
          description: The same on every copy of the event.
          format: uuid
          type: string
        professional_id:
          description: Who holds the job, or has just declined or left it.
          format: uuid
          type:
            - string
            - "null"
        radius_m:
          description: The radius of a wave.
          format: int32
          type: integer
        reason:
          description: "With attention: why the SOS needs a person."
          type: string
          x-extensible-enum:
            - nobody_to_ask
            - about_to_expire
            - at_risk
            - overdue
            - unacknowledged
            - not_moving
            - unanswered
            - arrived_far
            - not_told
            - long_on_site
        revision:
          description: The SOS's revision after an edit or an extension.
          format: int32
          type: integer
        sos_id:
          format: uuid
          type: string
        trade:
          type: string
        type:
          type: string
          x-extensible-enum:
            - created
            - wave
            - declined
            - assigned
            - withdrawn
            - released
            - arrived
            - overdue
            - completed
            - cancelled
            - expired
            - updated
            - extended
            - attention
        version:
          description: The SOS's version after the event.
          format: int32
          type: integer
      required:
        - id
        - at
        - type
        - sos_id
        - version
        - trade
        - customer_id
        - professional_id
        - actor_id
      type: object
    EventAndSOS:
      properties:
        event:
          $ref: "#/components/schemas/Event"
        sos:
          $ref: "#/components/schemas/SOS"
          description: As it is when the webhook is sent, which may be later than the event.
      required:
        - event
        - sos
      type: object
    EventDetail:
      properties:
        actor_id:
          description: Who caused it. Null when it was the clock, an operator, or someone erasing their own account.
          format: uuid
          type:
            - string
            - "null"
        asked:
          description: The professionals of a wave, nearest first. Empty on a release that the desk follows at once with an assignment.
          items:
            type: string
          type: array
        at:
          format: date-time
          type: string
        customer_id:
          format: uuid
          type: string
        end_reason:
          description: When a deadline ended the SOS.
          type: string
          x-extensible-enum:
            - nobody_in_range
            - nobody_accepted
            - not_searched
            - abandoned
            - unconfirmed
        fields:
          description: The names of the fields that an edit changed.
          items:
            type: string
            x-extensible-enum:
              - address
              - arrival
              - arrive_by
              - contact
              - description
              - details
              - eta_minutes
              - exclude
              - lat
              - lng
              - priority
              - reference
          type: array
        guest:
          description: True if the desk or a partner raised the SOS for someone with no login.
          type: boolean
        id:
          description: The same on every copy of the event.
          format: uuid
          type: string
        professional_id:
          description: Who holds the job, or has just declined or left it.
          format: uuid
          type:
            - string
            - "null"
        radius_m:
          description: The radius of a wave.
          format: int32
          type: integer
        reason:
          description: "With attention: why the SOS needs a person."
          type: string
          x-extensible-enum:
            - nobody_to_ask
            - about_to_expire
            - at_risk
            - overdue
            - unacknowledged
            - not_moving
            - unanswered
            - arrived_far
            - not_told
            - long_on_site
        revision:
          description: The SOS's revision after an edit or an extension.
          format: int32
          type: integer
        schema:
          description: 1. It grows only with a change that would break a reader.
          format: int64
          type: integer
        sos_id:
          format: uuid
          type: string
        trade:
          type: string
        type:
          type: string
          x-extensible-enum:
            - created
            - wave
            - declined
            - assigned
            - withdrawn
            - released
            - arrived
            - overdue
            - completed
            - cancelled
            - expired
            - updated
            - extended
            - attention
        version:
          description: The SOS's version after the event.
          format: int32
          type: integer
      required:
        - schema
        - id
        - at
        - type
        - sos_id
        - version
        - trade
        - customer_id
        - professional_id
        - actor_id
      type: object
    Export:
      properties:
        account:
          $ref: "#/components/schemas/Account"
          description: Missing if there is no account.
        audit:
          description: Changes to the account, and then those that they made to others, with before and after left empty.
          items:
            $ref: "#/components/schemas/AuditEntry"
          type: array
        devices:
          items:
            $ref: "#/components/schemas/ExportedDevice"
          type: array
        edits:
          description: What each edit of their own SOS replaced.
          items:
            $ref: "#/components/schemas/ExportedEdit"
          type: array
        events:
          description: Those with them as the customer, the professional or the actor, without asked. Not those of an SOS that they raised for a guest.
          items:
            $ref: "#/components/schemas/Event"
          type: array
        next:
          description: Null unless there is more than 5 MB. Then it is the cursor of the next page, whose lists go on from these.
          type:
            - string
            - "null"
        notes:
          description: Those that they wrote. An admin's export then adds what others wrote on their own SOS.
          items:
            $ref: "#/components/schemas/ExportedNote"
          type: array
        offers:
          items:
            $ref: "#/components/schemas/ExportedOffer"
          type: array
        position:
          $ref: "#/components/schemas/ExportedPosition"
        sos:
          description: Their own, and those that they hold or held at the end. Not those that they raised for a guest.
          items:
            $ref: "#/components/schemas/SOS"
          type: array
        texts:
          description: The texts to a guest. Their words are not kept.
          items:
            $ref: "#/components/schemas/ExportedText"
          type: array
        wake_ups:
          description: The calls or texts that were to wake them.
          items:
            $ref: "#/components/schemas/ExportedText"
          type: array
        webhook_url:
          description: A partner's, if it has one.
          type: string
      required:
        - devices
        - sos
        - offers
        - audit
        - events
        - texts
        - wake_ups
        - notes
        - edits
        - next
      type: object
    ExportedDevice:
      properties:
        app:
          type: string
          x-extensible-enum:
            - ""
            - customer
            - professional
        channel_id:
          type: string
        install_id:
          type: string
        locale:
          type: string
        push_token:
          type: string
        registered_at:
          format: date-time
          type: string
        sound:
          type: string
      required:
        - install_id
        - push_token
        - locale
        - app
        - registered_at
        - channel_id
        - sound
      type: object
    ExportedEdit:
      properties:
        at:
          format: date-time
          type: string
        event_id:
          format: uuid
          type: string
        replaced:
          properties:
            address:
              type: string
            arrive_by:
              format: date-time
              type:
                - string
                - "null"
            contact:
              properties:
                locale:
                  type: string
                name:
                  type: string
                phone:
                  type: string
              required:
                - name
                - phone
                - locale
              type: object
            description:
              type: string
            details:
              additionalProperties: {}
              type:
                - object
                - "null"
            eta_minutes:
              description: From the time of the edit, so below 0 if it had passed. Null if there was no ETA.
              type:
                - integer
                - "null"
            exclude:
              items:
                format: uuid
                type: string
              maxItems: 50
              type: array
            lat:
              type: number
            lng:
              type: number
            priority:
              type: string
            reference:
              type: string
          type: object
        sos_id:
          format: uuid
          type: string
      required:
        - event_id
        - sos_id
        - at
        - replaced
      type: object
    ExportedNote:
      properties:
        at:
          format: date-time
          type: string
        author_id:
          format: uuid
          type: string
        id:
          format: uuid
          type: string
        links:
          items:
            type: string
          type: array
        outcome:
          description: Only if it comes from a complete that stated one after the end.
          type: string
          x-extensible-enum:
            - done
            - nobody_there
            - could_not_fix
            - refused
        shared:
          description: The SOS's partner reads it too.
          type: boolean
        sos_id:
          format: uuid
          type: string
        text:
          type: string
      required:
        - sos_id
        - id
        - at
        - author_id
        - text
        - links
        - shared
      type: object
    ExportedOffer:
      properties:
        created_at:
          format: date-time
          type: string
        declined:
          type: boolean
        distance_m:
          format: int32
          type:
            - integer
            - "null"
        sos_id:
          format: uuid
          type: string
        travel_seconds:
          format: int32
          type:
            - integer
            - "null"
      required:
        - sos_id
        - distance_m
        - travel_seconds
        - declined
        - created_at
      type: object
    ExportedPosition:
      properties:
        accuracy_m:
          format: int32
          type:
            - integer
            - "null"
        at:
          format: date-time
          type: string
        job_started_from:
          description: Where they set out from for their present or last job, as a list of {lat, lng}. Others see them only roughly there.
        lat:
          format: double
          type: number
        lng:
          format: double
          type: number
        moved_to:
          description: The {lat, lng} from which dibs judges whether they have moved on that job.
        seen_at:
          format: date-time
          type: string
        stay_until:
          format: date-time
          type:
            - string
            - "null"
      required:
        - lat
        - lng
        - at
        - seen_at
        - accuracy_m
        - stay_until
      type: object
    ExportedText:
      properties:
        created_at:
          format: date-time
          type: string
        id:
          format: uuid
          type: string
        reason:
          description: Why the last try did not send it, or empty.
          type: string
          x-extensible-enum:
            - ""
            - unavailable
            - throttled
            - out_of_time
            - no_answer
            - error
            - nobody_to_tell
            - not_heard
            - repeated
            - another_open
            - too_many
            - landline
            - unconfirmed
            - superseded
            - texts_off
            - country_not_listed
            - too_late
            - restored
            - webhook_removed
            - address_refused
            - bad_certificate
            - timed_out
            - gone
            - partner_disabled
            - asked_to_wait
          x-other-values: ^[A-Z]
        sos_id:
          format: uuid
          type: string
        state:
          type: string
          x-extensible-enum:
            - waiting
            - sent
            - failed
            - unknown
            - dropped
      required:
        - id
        - sos_id
        - state
        - reason
        - created_at
      type: object
    Extension:
      additionalProperties: false
      properties:
        revision:
          description: The revision that you saw. If it is no longer current, the answer is changed.
          format: int32
          maximum: 2147483647
          minimum: 0
          type:
            - integer
            - "null"
        seconds:
          description: From now.
          examples:
            - 300
          format: int32
          maximum: 31536000
          minimum: 1
          type: integer
      required:
        - seconds
      type: object
    FieldError:
      properties:
        field:
          examples:
            - lat
          type: string
        message:
          type: string
      required:
        - field
        - message
      type: object
    Fix:
      additionalProperties: false
      properties:
        accuracy_m:
          description: Null or negative if it is not known.
          format: double
          type:
            - number
            - "null"
        at:
          description: When the phone took the fix. Missing or in the future, it counts as now.
          format: date-time
          type:
            - string
            - "null"
        lat:
          examples:
            - 45.4642
          format: double
          maximum: 90
          minimum: -90
          type: number
        lng:
          examples:
            - 9.19
          format: double
          maximum: 180
          minimum: -180
          type: number
        sent_at:
          description: The phone's clock as it sends. With it, the fix is as old as sent_at less at, whatever that clock says.
          format: date-time
          type:
            - string
            - "null"
      required:
        - lat
        - lng
      type: object
    GatewayError:
      properties:
        message:
          type: string
      required:
        - message
      type: object
    Holder:
      properties:
        approximate:
          description: True for the customer and the partner while the holder is within 300 m of where they started. The position is then the centre of a cell about a kilometre wide.
          type: boolean
        id:
          format: uuid
          type: string
        lat:
          description: Only while ASSIGNED, and only if a position is known. The customer and the partner get none while the ETA is over two hours away.
          format: double
          type: number
        lng:
          format: double
          type: number
        name:
          description: Empty but for the desk once retention or erasure has cleared the SOS.
          type: string
        phone:
          description: Empty for the customer and the partner once the SOS has ended.
          type: string
        position_at:
          format: date-time
          type: string
      required:
        - id
        - name
        - phone
      type:
        - object
        - "null"
    Import:
      additionalProperties: false
      properties:
        dry_run:
          description: Check, count and list the changes, and make none.
          examples:
            - true
          type:
            - boolean
            - "null"
        items:
          examples:
            - - name: Ada Rossi
                subject: auth0|ada
          items:
            $ref: "#/components/schemas/ImportItem"
          maxItems: 2000
          type: array
        phone_region:
          description: The country of the phones that have no +, if it is not the policy's.
          examples:
            - IT
          maxLength: 10
          type:
            - string
            - "null"
      required:
        - items
      type: object
    ImportChange:
      properties:
        after:
          $ref: "#/components/schemas/ImportedFields"
        before:
          $ref: "#/components/schemas/ImportedFields"
          description: Missing for a new account.
        id:
          description: Null for a new account.
          format: uuid
          type:
            - string
            - "null"
        item:
          description: Its place in items, from 0.
          format: int64
          type: integer
        job_id:
          description: The SOS that they hold.
          format: uuid
          type:
            - string
            - "null"
        version:
          description: The account's, or 0 for a new one. Send it with the item, to undo nobody's change.
          format: int32
          type: integer
      required:
        - item
        - id
        - version
        - job_id
        - after
      type: object
    ImportCounts:
      properties:
        changes:
          description: In a dry run, each item that would be created or updated, in order. It ends early to keep within 5 MB.
          items:
            $ref: "#/components/schemas/ImportChange"
          type: array
        created:
          format: int64
          type: integer
        unchanged:
          format: int64
          type: integer
        updated:
          format: int64
          type: integer
      required:
        - created
        - updated
        - unchanged
      type: object
    ImportItem:
      additionalProperties: false
      properties:
        name:
          maxLength: 200
          type:
            - string
            - "null"
        phone:
          examples:
            - +39 02 1234 5678
          maxLength: 50
          type:
            - string
            - "null"
        role:
          description: Any but admin. A new account is a customer unless this says otherwise.
          type:
            - string
            - "null"
          x-extensible-enum:
            - customer
            - professional
            - admin
            - dispatcher
            - partner
        subject:
          description: The sub claim of their token.
          examples:
            - auth0|ada
          maxLength: 255
          type: string
        trades:
          items:
            type: string
          maxItems: 100
          type:
            - array
            - "null"
        version:
          description: The version that you saw, or 0 if you saw no account. If that is no longer so and the item would change it, the answer is changed.
          format: int32
          maximum: 2147483647
          minimum: 0
          type:
            - integer
            - "null"
      required:
        - subject
      type: object
    ImportedFields:
      properties:
        name:
          type: string
        phone:
          type: string
        role:
          type: string
          x-extensible-enum:
            - customer
            - professional
            - admin
            - dispatcher
            - partner
        trades:
          items:
            type: string
          type: array
      required:
        - name
        - phone
        - role
        - trades
      type: object
    Job:
      properties:
        acknowledged_at:
          description: When the holder showed that they know of the job.
          format: date-time
          type:
            - string
            - "null"
        address:
          type: string
        area:
          description: The smallest area that held it when it was raised or last moved.
          type:
            - string
            - "null"
        arrival:
          $ref: "#/components/schemas/ArrivalRecord"
          description: Null but for the desk, the partner and the holder. A holder does not read an earlier holder's.
        arrive_by:
          description: "The promise: when help should be there."
          format: date-time
          type:
            - string
            - "null"
        arrived_at:
          format: date-time
          type:
            - string
            - "null"
        assigned_at:
          description: This, eta_at and arrived_at are the present or last holder's, and null while it is PENDING.
          format: date-time
          type:
            - string
            - "null"
        attention:
          description: "Why it needs a person: the first of the values that holds. Null once it has ended, and but for the desk."
          type:
            - string
            - "null"
          x-extensible-enum:
            - nobody_to_ask
            - about_to_expire
            - at_risk
            - overdue
            - unacknowledged
            - not_moving
            - unanswered
            - arrived_far
            - not_told
            - long_on_site
        claimed_by:
          description: Who at the desk is on it. Null but for the desk.
          format: uuid
          type:
            - string
            - "null"
        created_at:
          format: date-time
          type: string
        customer:
          $ref: "#/components/schemas/Customer"
        description:
          type: string
        details:
          additionalProperties: {}
          description: Shown with the address.
          type:
            - object
            - "null"
        end_reason:
          description: When a deadline ended it.
          type:
            - string
            - "null"
          x-extensible-enum:
            - nobody_in_range
            - nobody_accepted
            - not_searched
            - abandoned
            - unconfirmed
        ended_at:
          format: date-time
          type:
            - string
            - "null"
        eta_at:
          format: date-time
          type:
            - string
            - "null"
        exclude:
          description: The accounts that are never offered it. Empty but for the desk.
          items:
            format: uuid
            type: string
          maxItems: 50
          type: array
        expires_at:
          description: When the search gives up.
          format: date-time
          type: string
        followed_by:
          description: The latest SOS in the same trade that follows this one.
          format: uuid
          type:
            - string
            - "null"
        follows:
          description: The SOS of which this is the raise again.
          format: uuid
          type:
            - string
            - "null"
        id:
          format: uuid
          type: string
        lat:
          description: Null once erased, and for the holder once the SOS has ended.
          format: double
          type:
            - number
            - "null"
        lng:
          format: double
          type:
            - number
            - "null"
        note:
          description: From whoever completed or cancelled it. Empty but for them, the desk and its partner.
          type: string
        offered:
          description: How many professionals have been offered it.
          format: int32
          type: integer
        on_time:
          description: Whether the promise was met. Null with no promise, until it is decided, or if the SOS was cancelled first.
          type:
            - boolean
            - "null"
        outcome:
          description: Null unless a person completed it.
          type:
            - string
            - "null"
          x-extensible-enum:
            - done
            - nobody_there
            - could_not_fix
            - refused
        overdue:
          description: The holder should have arrived by now.
          type: boolean
        priority:
          type: string
          x-extensible-enum:
            - high
            - normal
            - low
        professional:
          $ref: "#/components/schemas/Holder"
        radius_m:
          description: The current radius. 0 before the first wave.
          format: int32
          type: integer
        raised_by:
          description: The customer or, for a guest, the partner or someone at the desk.
          format: uuid
          type: string
        reference:
          description: Empty but for the desk and whoever raised it.
          type: string
        revision:
          description: Grows with the version, and with each edit or extension.
          format: int32
          type: integer
        status:
          type: string
          x-extensible-enum:
            - PENDING
            - ASSIGNED
            - ARRIVED
            - COMPLETED
            - CANCELLED
            - EXPIRED
        terms:
          description: What a professional reads before accepting, such as a call-out fee.
          type: string
        tracking_url:
          description: A guest's tracking page, which needs no login. Null but for the desk and the partner that raised it, whose link is its own and works only while it is enabled.
          type:
            - string
            - "null"
        trade:
          type: string
        version:
          description: Grows with each change of status, and only then.
          format: int32
          type: integer
      required:
        - id
        - status
        - trade
        - description
        - address
        - lat
        - lng
        - customer
        - professional
        - offered
        - radius_m
        - created_at
        - expires_at
        - overdue
        - end_reason
        - version
        - revision
        - raised_by
        - reference
        - details
        - area
        - assigned_at
        - eta_at
        - arrived_at
        - ended_at
        - outcome
        - note
        - tracking_url
        - priority
        - terms
        - exclude
        - arrive_by
        - acknowledged_at
        - arrival
        - on_time
        - follows
        - followed_by
        - attention
        - claimed_by
      type:
        - object
        - "null"
    ListedArea:
      properties:
        name:
          type: string
        outline:
          description: A GeoJSON MultiPolygon of at most 500 points, for a circle too.
        size_km2:
          format: double
          type: number
        version:
          format: int32
          type: integer
      required:
        - name
        - version
        - size_km2
        - outline
      type: object
    NamedArea:
      properties:
        name:
          type: string
        outline:
          description: A GeoJSON MultiPolygon of at most 500 points, for a circle too.
        shape:
          additionalProperties: {}
          description: As it was sent.
          examples:
            - lat: 45.4642
              lng: 9.19
              radius_m: 20100000
          type: object
        size_km2:
          format: double
          type: number
        version:
          format: int32
          type: integer
      required:
        - shape
        - name
        - version
        - size_km2
        - outline
      type: object
    Nearby:
      properties:
        distance_m:
          format: int32
          type: integer
        former_holder:
          description: They held this SOS, and withdrew or were released. Their reason is then declined.
          type: boolean
        has_device:
          description: Whether an offer can be pushed to them.
          type: boolean
        job_id:
          description: The SOS that they hold now, whatever the reason says.
          format: uuid
          type:
            - string
            - "null"
        lat:
          format: double
          type: number
        lng:
          format: double
          type: number
        name:
          type: string
        phone:
          type: string
        professional_id:
          format: uuid
          type: string
        reason:
          description: The first of the values that holds.
          type: string
          x-extensible-enum:
            - declined
            - offered
            - excluded
            - other_trade
            - limited
            - busy
            - stale
            - out_of_range
            - eligible
        seen_at:
          format: date-time
          type: string
      required:
        - professional_id
        - name
        - phone
        - lat
        - lng
        - distance_m
        - seen_at
        - has_device
        - reason
        - job_id
        - former_holder
      type: object
    NewArea:
      additionalProperties: false
      properties:
        shape:
          additionalProperties: {}
          description: "{lat, lng, radius_m}, or GeoJSON: a Polygon or MultiPolygon, bare or in a Feature or FeatureCollection. A Point with a radius, in metres, is a circle."
          examples:
            - lat: 45.4642
              lng: 9.19
              radius_m: 20100000
          type: object
        version:
          description: The version that you saw, or 0 if you saw no such area. If that is no longer so, the answer is changed.
          format: int32
          maximum: 2147483647
          minimum: 0
          type:
            - integer
            - "null"
      required:
        - shape
      type: object
    NewNote:
      additionalProperties: false
      properties:
        links:
          description: https addresses of up to 2,000 characters, such as of photos. dibs never fetches them.
          items:
            type: string
          maxItems: 10
          type:
            - array
            - "null"
        shared:
          description: Whether the SOS's partner reads it. By default false for the desk, and true for the others.
          type:
            - boolean
            - "null"
        text:
          description: It may be empty only if there are links.
          examples:
            - The valve needs replacing
          maxLength: 1000
          type: string
      required:
        - text
      type: object
    NewSOS:
      additionalProperties: false
      properties:
        address:
          examples:
            - Via Roma 1
          maxLength: 300
          type:
            - string
            - "null"
        arrive_by:
          anyOf:
            - type:
                - string
                - "null"
            - type: number
          description: "When help should be there: a time to come, before the last deadline. The default is the policy's promise_seconds from now."
        contact:
          $ref: "#/components/schemas/Contact"
          description: The caller whom it is for. Only the desk and partners may give one, and partners must.
        description:
          examples:
            - Burst pipe
          maxLength: 1000
          type:
            - string
            - "null"
        details:
          additionalProperties: {}
          description: Any object, up to 4 KiB and 32 levels deep.
          type: object
        exclude:
          description: Accounts that are never offered it. The desk may still assign them.
          items:
            format: uuid
            type: string
          maxItems: 50
          type:
            - array
            - "null"
        lat:
          examples:
            - 45.4642
          format: double
          maximum: 90
          minimum: -90
          type: number
        lng:
          examples:
            - 9.19
          format: double
          maximum: 180
          minimum: -180
          type: number
        priority:
          description: The default is that of a matching override, or else normal. This, terms, exclude and arrive_by are for the desk and partners.
          type:
            - string
            - "null"
          x-extensible-enum:
            - high
            - normal
            - low
        reference:
          description: Your own number for it, such as a claim's.
          maxLength: 100
          type:
            - string
            - "null"
        terms:
          description: What a professional reads before accepting, such as a call-out fee. They cannot be changed.
          maxLength: 200
          type:
            - string
            - "null"
        trade:
          description: One of the trades in GET /v1/config.
          examples:
            - plumbing
          type: string
      required:
        - trade
        - lat
        - lng
      type: object
    NewWebhook:
      additionalProperties: false
      properties:
        revoke:
          description: Stop signing with every earlier secret at once.
          type:
            - boolean
            - "null"
        url:
          description: HTTPS on port 443, at a public address. Redirects are not followed.
          examples:
            - https://partner.example/dibs
          maxLength: 2000
          type: string
        version:
          description: The version that you saw, or 0 if you saw no webhook. If that is no longer so, the answer is changed.
          examples:
            - 0
          format: int32
          maximum: 2147483647
          minimum: 0
          type:
            - integer
            - "null"
      required:
        - url
      type: object
    Note:
      properties:
        at:
          format: date-time
          type: string
        author_id:
          format: uuid
          type: string
        id:
          format: uuid
          type: string
        links:
          items:
            type: string
          type: array
        outcome:
          description: Only if it comes from a complete that stated one after the end.
          type: string
          x-extensible-enum:
            - done
            - nobody_there
            - could_not_fix
            - refused
        shared:
          description: The SOS's partner reads it too.
          type: boolean
        text:
          type: string
      required:
        - id
        - at
        - author_id
        - text
        - links
        - shared
      type: object
    Offer:
      properties:
        arrive_by:
          description: When help should be there.
          format: date-time
          type:
            - string
            - "null"
        description:
          description: Empty unless the offer is open.
          type: string
        distance_m:
          description: When the offer was made or the SOS last moved, to 100 m. Null if the desk assigned you with no known position, and once erasure or retention has cleared the SOS.
          format: int32
          type:
            - integer
            - "null"
        expires_at:
          format: date-time
          type: string
        near:
          $ref: "#/components/schemas/Place"
          description: The centre of the fixed cell, about 500 m wide, that holds the SOS. Null unless the offer is open.
        priority:
          type: string
          x-extensible-enum:
            - high
            - normal
            - low
        raised_at:
          format: date-time
          type: string
        sos_id:
          format: uuid
          type: string
        state:
          description: It is also expired once the SOS has moved beyond the widest radius or the desk has taken the offer back, and while you lack its trade or have withdrawn too often.
          type: string
          x-extensible-enum:
            - open
            - won
            - taken
            - cancelled
            - expired
            - declined
        terms:
          description: Such as a call-out fee. They never change. Empty unless the offer is open.
          type: string
        trade:
          type: string
        travel_seconds:
          description: By road and to the minute, when the offer was made. Null if no router gave it, and once the SOS has moved or been cleared.
          format: int32
          type:
            - integer
            - "null"
        version:
          description: The SOS's. An offer that reopens has a higher one.
          format: int32
          type: integer
      required:
        - sos_id
        - state
        - trade
        - description
        - distance_m
        - near
        - expires_at
        - version
        - raised_at
        - priority
        - terms
        - arrive_by
        - travel_seconds
      type: object
    Override:
      properties:
        area:
          type: string
        arrive_seconds:
          description: After accept; then an SOS with no ETA is overdue.
          format: int32
          maximum: 31536000
          minimum: 1
          type: integer
        escalate_seconds:
          description: Then a search that is unanswered, or an assignment that is unacknowledged, needs a person. 0 for never.
          format: int32
          maximum: 31536000
          minimum: 0
          type: integer
        if_priority:
          type: string
          x-extensible-enum:
            - high
            - normal
            - low
        offer_order:
          description: together asks the nearest few at once. soonest_first asks whoever would arrive soonest, and the next after a wait.
          type: string
          x-extensible-enum:
            - together
            - soonest_first
        offers_per_wave:
          format: int32
          maximum: 100
          minimum: 1
          type: integer
        on_call:
          description: The dispatchers or admins who are woken, in this order, when an SOS needs a person.
          items:
            format: uuid
            type: string
          maxItems: 10
          type: array
        partner_id:
          format: uuid
          type: string
        priority:
          type: string
          x-extensible-enum:
            - high
            - normal
            - low
        promise_seconds:
          description: After the raise; then help should be there, unless the raise says arrive_by. 0 for no promise.
          format: int32
          maximum: 31536000
          minimum: 0
          type: integer
        rings_m:
          description: Growing radii, from 1 m to 1,000 km.
          items:
            format: int32
            maximum: 1000000
            minimum: 1
            type: integer
          maxItems: 20
          minItems: 1
          type: array
        search_seconds:
          format: int32
          maximum: 31536000
          minimum: 1
          type: integer
        trade:
          type: string
        wake_seconds:
          description: Then whoever has not answered is woken by a call or a text. 0 for never.
          format: int32
          maximum: 31536000
          minimum: 0
          type: integer
        wave_seconds:
          format: int32
          maximum: 31536000
          minimum: 1
          type: integer
      type: object
    OverrideChange:
      additionalProperties: false
      properties:
        area:
          description: While there is no such area, the override is ignored.
          type:
            - string
            - "null"
        arrive_seconds:
          description: After accept; then an SOS with no ETA is overdue.
          format: int32
          maximum: 31536000
          minimum: 1
          type:
            - integer
            - "null"
        escalate_seconds:
          description: Then a search that is unanswered, or an assignment that is unacknowledged, needs a person. 0 for never.
          format: int32
          maximum: 31536000
          minimum: 0
          type:
            - integer
            - "null"
        if_priority:
          description: It matches only the SOS of this priority.
          type:
            - string
            - "null"
          x-extensible-enum:
            - high
            - normal
            - low
        offer_order:
          description: together asks the nearest few at once. soonest_first asks whoever would arrive soonest, and the next after a wait.
          type:
            - string
            - "null"
          x-extensible-enum:
            - together
            - soonest_first
        offers_per_wave:
          format: int32
          maximum: 100
          minimum: 1
          type:
            - integer
            - "null"
        on_call:
          description: The dispatchers or admins who are woken, in this order, when an SOS needs a person.
          items:
            format: uuid
            type: string
          maxItems: 10
          type:
            - array
            - "null"
        partner_id:
          description: It matches only the SOS that this partner has raised.
          format: uuid
          type:
            - string
            - "null"
        priority:
          description: The priority of a matching SOS that is raised with none. Not with if_priority.
          type:
            - string
            - "null"
          x-extensible-enum:
            - high
            - normal
            - low
        promise_seconds:
          description: After the raise; then help should be there, unless the raise says arrive_by. 0 for no promise.
          format: int32
          maximum: 31536000
          minimum: 0
          type:
            - integer
            - "null"
        rings_m:
          description: Growing radii, from 1 m to 1,000 km.
          items:
            maximum: 1000000
            minimum: 1
            type: integer
          maxItems: 20
          minItems: 1
          type:
            - array
            - "null"
        search_seconds:
          format: int32
          maximum: 31536000
          minimum: 1
          type:
            - integer
            - "null"
        trade:
          type:
            - string
            - "null"
        wake_seconds:
          description: Then whoever has not answered is woken by a call or a text. 0 for never.
          format: int32
          maximum: 31536000
          minimum: 0
          type:
            - integer
            - "null"
        wave_seconds:
          format: int32
          maximum: 31536000
          minimum: 1
          type:
            - integer
            - "null"
      type: object
    PageAccount:
      properties:
        items:
          items:
            $ref: "#/components/schemas/Account"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    PageAuditEntry:
      properties:
        items:
          items:
            $ref: "#/components/schemas/AuditEntry"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    PageDelivery:
      properties:
        items:
          items:
            $ref: "#/components/schemas/Delivery"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    PageListedArea:
      properties:
        items:
          items:
            $ref: "#/components/schemas/ListedArea"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    PageNote:
      properties:
        items:
          items:
            $ref: "#/components/schemas/Note"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    PageOffer:
      properties:
        items:
          items:
            $ref: "#/components/schemas/Offer"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    PageSOS:
      properties:
        items:
          items:
            $ref: "#/components/schemas/SOS"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    PageTimelineEntry:
      properties:
        items:
          items:
            $ref: "#/components/schemas/TimelineEntry"
          type: array
        next:
          description: The cursor of the next page, or null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    Percentiles:
      properties:
        p50:
          description: The median, to the nearest second. Null if no SOS got that far.
          format: int64
          type:
            - integer
            - "null"
        p90:
          format: int64
          type:
            - integer
            - "null"
      required:
        - p50
        - p90
      type: object
    Place:
      properties:
        lat:
          format: double
          type: number
        lng:
          format: double
          type: number
      required:
        - lat
        - lng
      type:
        - object
        - "null"
    Point:
      properties:
        lat:
          examples:
            - 45.4642
          format: double
          maximum: 90
          minimum: -90
          type: number
        lng:
          examples:
            - 9.19
          format: double
          maximum: 180
          minimum: -180
          type: number
      required:
        - lat
        - lng
      type: object
    Policy:
      properties:
        abandon_seconds:
          description: After creation; then an SOS ends, whatever its status.
          format: int32
          maximum: 31536000
          minimum: 1
          type: integer
        area:
          $ref: "#/components/schemas/Area"
        arrive_seconds:
          description: After accept; then an SOS with no ETA is overdue.
          format: int32
          maximum: 31536000
          minimum: 1
          type: integer
        escalate_seconds:
          description: Then a search that is unanswered, or an assignment that is unacknowledged, needs a person. 0 for never.
          format: int32
          maximum: 31536000
          minimum: 0
          type: integer
        fresh_seconds:
          format: int32
          maximum: 31536000
          minimum: 1
          type: integer
        history_days:
          description: Then an ended SOS loses its offers, events and deliveries. 0 for never.
          format: int32
          maximum: 36500
          minimum: 0
          type: integer
        job_seconds:
          description: After arrival; then a job that is still open needs a person. 0 for never.
          format: int32
          maximum: 31536000
          minimum: 0
          type: integer
        late_seconds:
          description: After the ETA; then the SOS is overdue.
          format: int32
          maximum: 31536000
          minimum: 0
          type: integer
        locale:
          type: string
        offer_order:
          description: together asks the nearest few at once. soonest_first asks whoever would arrive soonest, and the next after a wait.
          type: string
          x-extensible-enum:
            - together
            - soonest_first
        offers_per_wave:
          format: int32
          maximum: 100
          minimum: 1
          type: integer
        on_call:
          description: The dispatchers or admins who are woken, in this order, when an SOS needs a person.
          items:
            format: uuid
            type: string
          maxItems: 10
          type: array
        overrides:
          items:
            $ref: "#/components/schemas/Override"
          type: array
        partner_requests_per_hour:
          description: Per partner.
          format: int32
          maximum: 1000000
          minimum: 1
          type: integer
        phone_region:
          type: string
        promise_seconds:
          description: After the raise; then help should be there, unless the raise says arrive_by. 0 for no promise.
          format: int32
          maximum: 31536000
          minimum: 0
          type: integer
        releases_per_sos:
          description: For its customer or partner. The desk has no limit.
          format: int32
          maximum: 1000000
          minimum: 0
          type: integer
        remind_seconds:
          description: Then an offer that rang and is still unanswered rings once more. 0 for never.
          format: int32
          maximum: 31536000
          minimum: 0
          type: integer
        requests_per_hour:
          description: Per customer.
          format: int32
          maximum: 1000000
          minimum: 1
          type: integer
        retain_days:
          description: Then an ended SOS loses its text, details, position and guest, once no text or webhook about it is waiting.
          format: int32
          maximum: 36500
          minimum: 0
          type: integer
        ringing_offers:
          description: A professional who holds so many open offers of the same or a higher priority gets further ones with no push. One raiser's SOS fill all but one at most.
          format: int32
          maximum: 1000
          minimum: 1
          type: integer
        rings_m:
          description: Growing radii, from 1 m to 1,000 km.
          items:
            format: int32
            maximum: 1000000
            minimum: 1
            type: integer
          maxItems: 20
          minItems: 1
          type: array
        search_seconds:
          format: int32
          maximum: 31536000
          minimum: 1
          type: integer
        service_name:
          type: string
        service_phone:
          type: string
        stall_seconds:
          description: A holder who has not moved 300 m for so long needs a person. 0 for never.
          format: int32
          maximum: 31536000
          minimum: 0
          type: integer
        trade_labels:
          additionalProperties:
            additionalProperties:
              type: string
            type: object
          type: object
        trades:
          items:
            type: string
          type: array
        version:
          format: int32
          type: integer
        wake_seconds:
          description: Then whoever has not answered is woken by a call or a text. 0 for never.
          format: int32
          maximum: 31536000
          minimum: 0
          type: integer
        wave_seconds:
          format: int32
          maximum: 31536000
          minimum: 1
          type: integer
        withdrawals_per_hour:
          description: A professional who has withdrawn so often gets no offers and cannot accept.
          format: int32
          maximum: 1000000
          minimum: 1
          type: integer
      required:
        - abandon_seconds
        - area
        - arrive_seconds
        - escalate_seconds
        - fresh_seconds
        - history_days
        - job_seconds
        - late_seconds
        - locale
        - offer_order
        - offers_per_wave
        - on_call
        - overrides
        - partner_requests_per_hour
        - phone_region
        - promise_seconds
        - releases_per_sos
        - remind_seconds
        - requests_per_hour
        - retain_days
        - ringing_offers
        - rings_m
        - search_seconds
        - service_name
        - service_phone
        - stall_seconds
        - trade_labels
        - trades
        - version
        - wake_seconds
        - wave_seconds
        - withdrawals_per_hour
      type: object
    PolicyChange:
      additionalProperties: false
      properties:
        abandon_seconds:
          description: After creation; then an SOS ends, whatever its status.
          format: int32
          maximum: 31536000
          minimum: 1
          type:
            - integer
            - "null"
        area:
          $ref: "#/components/schemas/AreaChange"
          description: Null leaves the area as it is. {} clears it, so that an SOS may be raised anywhere.
        arrive_seconds:
          description: After accept; then an SOS with no ETA is overdue.
          format: int32
          maximum: 31536000
          minimum: 1
          type:
            - integer
            - "null"
        escalate_seconds:
          description: Then a search that is unanswered, or an assignment that is unacknowledged, needs a person. 0 for never.
          format: int32
          maximum: 31536000
          minimum: 0
          type:
            - integer
            - "null"
        fresh_seconds:
          format: int32
          maximum: 31536000
          minimum: 1
          type:
            - integer
            - "null"
        history_days:
          description: Then an ended SOS loses its offers, events and deliveries. 0 for never.
          format: int32
          maximum: 36500
          minimum: 0
          type:
            - integer
            - "null"
        job_seconds:
          description: After arrival; then a job that is still open needs a person. 0 for never.
          format: int32
          maximum: 31536000
          minimum: 0
          type:
            - integer
            - "null"
        late_seconds:
          description: After the ETA; then the SOS is overdue.
          format: int32
          maximum: 31536000
          minimum: 0
          type:
            - integer
            - "null"
        locale:
          description: The language of a guest who has no locale, such as it. If empty, that of their number's country.
          maxLength: 35
          type:
            - string
            - "null"
        offer_order:
          description: together asks the nearest few at once. soonest_first asks whoever would arrive soonest, and the next after a wait.
          type:
            - string
            - "null"
          x-extensible-enum:
            - together
            - soonest_first
        offers_per_wave:
          format: int32
          maximum: 100
          minimum: 1
          type:
            - integer
            - "null"
        on_call:
          description: The dispatchers or admins who are woken, in this order, when an SOS needs a person.
          items:
            format: uuid
            type: string
          maxItems: 10
          type:
            - array
            - "null"
        overrides:
          description: It replaces the whole list. Of those that match an SOS, the later wins, setting by setting.
          items:
            $ref: "#/components/schemas/OverrideChange"
          maxItems: 200
          type:
            - array
            - "null"
        partner_requests_per_hour:
          description: Per partner.
          format: int32
          maximum: 1000000
          minimum: 1
          type:
            - integer
            - "null"
        phone_region:
          description: Where a number with no + is dialled, such as IT. Empty to take no such number.
          maxLength: 20
          type:
            - string
            - "null"
        promise_seconds:
          description: After the raise; then help should be there, unless the raise says arrive_by. 0 for no promise.
          format: int32
          maximum: 31536000
          minimum: 0
          type:
            - integer
            - "null"
        releases_per_sos:
          description: For its customer or partner. The desk has no limit.
          format: int32
          maximum: 1000000
          minimum: 0
          type:
            - integer
            - "null"
        remind_seconds:
          description: Then an offer that rang and is still unanswered rings once more. 0 for never.
          format: int32
          maximum: 31536000
          minimum: 0
          type:
            - integer
            - "null"
        requests_per_hour:
          description: Per customer.
          format: int32
          maximum: 1000000
          minimum: 1
          type:
            - integer
            - "null"
        retain_days:
          description: Then an ended SOS loses its text, details, position and guest, once no text or webhook about it is waiting.
          format: int32
          maximum: 36500
          minimum: 0
          type:
            - integer
            - "null"
        ringing_offers:
          description: A professional who holds so many open offers of the same or a higher priority gets further ones with no push. One raiser's SOS fill all but one at most.
          format: int32
          maximum: 1000
          minimum: 1
          type:
            - integer
            - "null"
        rings_m:
          description: Growing radii, from 1 m to 1,000 km.
          items:
            maximum: 1000000
            minimum: 1
            type: integer
          maxItems: 20
          minItems: 1
          type:
            - array
            - "null"
        search_seconds:
          format: int32
          maximum: 31536000
          minimum: 1
          type:
            - integer
            - "null"
        service_name:
          description: Your service's name. It opens each text, and heads the tracking page.
          maxLength: 30
          type:
            - string
            - "null"
        service_phone:
          description: "The number that guests call: with + and the country code, or as it is dialled in phone_region."
          maxLength: 50
          type:
            - string
            - "null"
        stall_seconds:
          description: A holder who has not moved 300 m for so long needs a person. 0 for never.
          format: int32
          maximum: 31536000
          minimum: 0
          type:
            - integer
            - "null"
        trade_labels:
          additionalProperties:
            additionalProperties:
              type: string
            type: object
          description: "It replaces them all. Each trade has a label for each language, such as {\"towing\": {\"it\": \"Carro attrezzi\"}}."
          type:
            - object
            - "null"
        trades:
          items:
            type: string
          maxItems: 100
          minItems: 1
          type:
            - array
            - "null"
        version:
          description: The version that you saw. If the policy has changed since, the answer is changed.
          format: int32
          maximum: 2147483647
          minimum: 0
          type:
            - integer
            - "null"
        wake_seconds:
          description: Then whoever has not answered is woken by a call or a text. 0 for never.
          format: int32
          maximum: 31536000
          minimum: 0
          type:
            - integer
            - "null"
        wave_seconds:
          format: int32
          maximum: 31536000
          minimum: 1
          type:
            - integer
            - "null"
        withdrawals_per_hour:
          description: A professional who has withdrawn so often gets no offers and cannot accept.
          format: int32
          maximum: 1000000
          minimum: 1
          type:
            - integer
            - "null"
      type: object
    Problem:
      properties:
        code:
          description: Stable. Go by the status for a code that you do not know.
          type: string
          x-extensible-enum:
            - already_open
            - busy
            - cancelled
            - changed
            - declined
            - disabled
            - expired
            - forbidden
            - internal
            - invalid
            - key_reused
            - last_admin
            - not_found
            - off_duty
            - outside_area
            - rate_limited
            - released
            - subject_taken
            - taken
            - too_large
            - too_many_edits
            - too_many_notes
            - too_many_releases
            - unavailable
            - wrong_status
        detail:
          description: What to do, in English, for a developer.
          type: string
        errors:
          description: With invalid.
          items:
            $ref: "#/components/schemas/FieldError"
          type: array
        sos_id:
          description: With already_open and key_reused.
          format: uuid
          type: string
        status:
          format: int64
          type: integer
        title:
          type: string
      required:
        - title
        - status
        - code
        - detail
      type: object
    PushData:
      properties:
        revision:
          description: With updated.
          format: int32
          type: integer
        sos_id:
          description: Missing from gone_quiet, as is version.
          format: uuid
          type: string
        type:
          type: string
          x-extensible-enum:
            - arrived
            - assigned
            - cancelled
            - completed
            - expired
            - gone_quiet
            - offer
            - offer_closed
            - overdue
            - released
            - reopened
            - updated
        version:
          description: The SOS's version after the event that caused the push.
          format: int32
          type: integer
      required:
        - type
      type: object
    Release:
      additionalProperties: false
      properties:
        professional_id:
          examples:
            - 00000000-0000-4000-8000-000000000000
          format: uuid
          type: string
        revision:
          description: The revision that you saw. If it is no longer current, the answer is changed.
          format: int32
          maximum: 2147483647
          minimum: 0
          type:
            - integer
            - "null"
        version:
          description: The version that you saw. If it is no longer current, the answer is changed.
          format: int32
          maximum: 2147483647
          minimum: 0
          type:
            - integer
            - "null"
      required:
        - professional_id
      type: object
    Repair:
      properties:
        count:
          description: To how many rings or parts.
          format: int64
          type: integer
        kind:
          type: string
          x-extensible-enum:
            - closed
            - dropped
            - untangled
            - rejoined
            - wrapped
        message:
          description: What was done, in English.
          type: string
        near:
          $ref: "#/components/schemas/Point"
          description: Where the first of them is.
      required:
        - kind
        - message
        - count
        - near
      type: object
    Report:
      properties:
        items:
          description: One row for each group that has an SOS, ordered by day, area, trade, raised_by, partner_id, professional_id, outcome and priority. With no by, always one row.
          items:
            $ref: "#/components/schemas/ReportRow"
          type: array
      required:
        - items
      type: object
    ReportRow:
      properties:
        accept_seconds:
          $ref: "#/components/schemas/Percentiles"
        area:
          type:
            - string
            - "null"
        arrive_seconds:
          $ref: "#/components/schemas/Percentiles"
        assigned:
          description: Those that have a holder, or ended with one.
          format: int64
          type: integer
        cancelled:
          format: int64
          type: integer
        completed:
          format: int64
          type: integer
        day:
          description: When it was raised, in tz.
          format: date
          type: string
        expired:
          format: int64
          type: integer
        missed:
          description: Those whose promise was not. The rest of the promised are undecided, or were cancelled first.
          format: int64
          type: integer
        on_time:
          description: Those whose promise was met.
          format: int64
          type: integer
        outcome:
          type:
            - string
            - "null"
          x-extensible-enum:
            - done
            - nobody_there
            - could_not_fix
            - refused
        partner_id:
          description: Who raised it, if they were a partner at the time.
          format: uuid
          type:
            - string
            - "null"
        priority:
          type: string
          x-extensible-enum:
            - high
            - normal
            - low
        professional_id:
          description: Who holds it, or held it when it ended.
          format: uuid
          type:
            - string
            - "null"
        promised:
          description: Those with an arrive_by.
          format: int64
          type: integer
        raised:
          format: int64
          type: integer
        raised_by:
          format: uuid
          type: string
        trade:
          type: string
        unconfirmed:
          description: Those of the completed that a deadline closed, since nobody said that they were done.
          format: int64
          type: integer
      required:
        - raised
        - assigned
        - completed
        - cancelled
        - expired
        - promised
        - on_time
        - missed
        - unconfirmed
        - accept_seconds
        - arrive_seconds
      type: object
    SOS:
      properties:
        acknowledged_at:
          description: When the holder showed that they know of the job.
          format: date-time
          type:
            - string
            - "null"
        address:
          type: string
        area:
          description: The smallest area that held it when it was raised or last moved.
          type:
            - string
            - "null"
        arrival:
          $ref: "#/components/schemas/ArrivalRecord"
          description: Null but for the desk, the partner and the holder. A holder does not read an earlier holder's.
        arrive_by:
          description: "The promise: when help should be there."
          format: date-time
          type:
            - string
            - "null"
        arrived_at:
          format: date-time
          type:
            - string
            - "null"
        assigned_at:
          description: This, eta_at and arrived_at are the present or last holder's, and null while it is PENDING.
          format: date-time
          type:
            - string
            - "null"
        attention:
          description: "Why it needs a person: the first of the values that holds. Null once it has ended, and but for the desk."
          type:
            - string
            - "null"
          x-extensible-enum:
            - nobody_to_ask
            - about_to_expire
            - at_risk
            - overdue
            - unacknowledged
            - not_moving
            - unanswered
            - arrived_far
            - not_told
            - long_on_site
        claimed_by:
          description: Who at the desk is on it. Null but for the desk.
          format: uuid
          type:
            - string
            - "null"
        created_at:
          format: date-time
          type: string
        customer:
          $ref: "#/components/schemas/Customer"
        description:
          type: string
        details:
          additionalProperties: {}
          description: Shown with the address.
          type:
            - object
            - "null"
        end_reason:
          description: When a deadline ended it.
          type:
            - string
            - "null"
          x-extensible-enum:
            - nobody_in_range
            - nobody_accepted
            - not_searched
            - abandoned
            - unconfirmed
        ended_at:
          format: date-time
          type:
            - string
            - "null"
        eta_at:
          format: date-time
          type:
            - string
            - "null"
        exclude:
          description: The accounts that are never offered it. Empty but for the desk.
          items:
            format: uuid
            type: string
          maxItems: 50
          type: array
        expires_at:
          description: When the search gives up.
          format: date-time
          type: string
        followed_by:
          description: The latest SOS in the same trade that follows this one.
          format: uuid
          type:
            - string
            - "null"
        follows:
          description: The SOS of which this is the raise again.
          format: uuid
          type:
            - string
            - "null"
        id:
          format: uuid
          type: string
        lat:
          description: Null once erased, and for the holder once the SOS has ended.
          format: double
          type:
            - number
            - "null"
        lng:
          format: double
          type:
            - number
            - "null"
        note:
          description: From whoever completed or cancelled it. Empty but for them, the desk and its partner.
          type: string
        offered:
          description: How many professionals have been offered it.
          format: int32
          type: integer
        on_time:
          description: Whether the promise was met. Null with no promise, until it is decided, or if the SOS was cancelled first.
          type:
            - boolean
            - "null"
        outcome:
          description: Null unless a person completed it.
          type:
            - string
            - "null"
          x-extensible-enum:
            - done
            - nobody_there
            - could_not_fix
            - refused
        overdue:
          description: The holder should have arrived by now.
          type: boolean
        priority:
          type: string
          x-extensible-enum:
            - high
            - normal
            - low
        professional:
          $ref: "#/components/schemas/Holder"
        radius_m:
          description: The current radius. 0 before the first wave.
          format: int32
          type: integer
        raised_by:
          description: The customer or, for a guest, the partner or someone at the desk.
          format: uuid
          type: string
        reference:
          description: Empty but for the desk and whoever raised it.
          type: string
        revision:
          description: Grows with the version, and with each edit or extension.
          format: int32
          type: integer
        status:
          type: string
          x-extensible-enum:
            - PENDING
            - ASSIGNED
            - ARRIVED
            - COMPLETED
            - CANCELLED
            - EXPIRED
        terms:
          description: What a professional reads before accepting, such as a call-out fee.
          type: string
        tracking_url:
          description: A guest's tracking page, which needs no login. Null but for the desk and the partner that raised it, whose link is its own and works only while it is enabled.
          type:
            - string
            - "null"
        trade:
          type: string
        version:
          description: Grows with each change of status, and only then.
          format: int32
          type: integer
      required:
        - id
        - status
        - trade
        - description
        - address
        - lat
        - lng
        - customer
        - professional
        - offered
        - radius_m
        - created_at
        - expires_at
        - overdue
        - end_reason
        - version
        - revision
        - raised_by
        - reference
        - details
        - area
        - assigned_at
        - eta_at
        - arrived_at
        - ended_at
        - outcome
        - note
        - tracking_url
        - priority
        - terms
        - exclude
        - arrive_by
        - acknowledged_at
        - arrival
        - on_time
        - follows
        - followed_by
        - attention
        - claimed_by
      type: object
    SOSAgain:
      additionalProperties: false
      properties:
        address:
          maxLength: 300
          type:
            - string
            - "null"
        arrive_by:
          anyOf:
            - type:
                - string
                - "null"
            - type: number
          description: "For the desk and the SOS's partner: a time to come, before the last deadline. A partner's edit may only make it later."
        description:
          maxLength: 1000
          type:
            - string
            - "null"
        details:
          additionalProperties: {}
          description: It replaces the whole object. Up to 4 KiB.
          type: object
        exclude:
          description: The desk's list replaces the whole. Those in it lose their offer, but never the job. A partner may add to it only as it raises again.
          items:
            format: uuid
            type: string
          maxItems: 50
          type:
            - array
            - "null"
        lat:
          description: Only with lng.
          format: double
          maximum: 90
          minimum: -90
          type:
            - number
            - "null"
        lng:
          format: double
          maximum: 180
          minimum: -180
          type:
            - number
            - "null"
        priority:
          description: For the desk and the SOS's partner.
          type:
            - string
            - "null"
          x-extensible-enum:
            - high
            - normal
            - low
        reference:
          maxLength: 100
          type:
            - string
            - "null"
        terms:
          description: For the desk and partners. A customer's own call copies neither these nor the priority.
          maxLength: 200
          type:
            - string
            - "null"
        trade:
          description: With another trade, the earlier SOS need not have ended.
          type:
            - string
            - "null"
      type: object
    SOSEdit:
      additionalProperties: false
      properties:
        address:
          maxLength: 300
          type:
            - string
            - "null"
        arrive_by:
          anyOf:
            - type:
                - string
                - "null"
            - type: number
          description: "For the desk and the SOS's partner: a time to come, before the last deadline. A partner's edit may only make it later."
        contact:
          $ref: "#/components/schemas/ContactEdit"
          description: Only for a guest.
        description:
          maxLength: 1000
          type:
            - string
            - "null"
        details:
          additionalProperties: {}
          description: It replaces the whole object. Up to 4 KiB.
          type: object
        eta_minutes:
          description: From now. For the holder and the desk, while it is ASSIGNED.
          format: int32
          maximum: 1440
          minimum: 1
          type:
            - integer
            - "null"
        exclude:
          description: The desk's list replaces the whole. Those in it lose their offer, but never the job. A partner may add to it only as it raises again.
          items:
            format: uuid
            type: string
          maxItems: 50
          type:
            - array
            - "null"
        lat:
          description: Only with lng.
          format: double
          maximum: 90
          minimum: -90
          type:
            - number
            - "null"
        lng:
          format: double
          maximum: 180
          minimum: -180
          type:
            - number
            - "null"
        priority:
          description: For the desk and the SOS's partner.
          type:
            - string
            - "null"
          x-extensible-enum:
            - high
            - normal
            - low
        reference:
          maxLength: 100
          type:
            - string
            - "null"
        revision:
          description: The revision that you saw. If it is no longer current, the answer is changed.
          format: int32
          maximum: 2147483647
          minimum: 0
          type:
            - integer
            - "null"
      type: object
    SavedArea:
      properties:
        name:
          type: string
        outline:
          description: A GeoJSON MultiPolygon of at most 500 points, for a circle too.
        repairs:
          description: What was put right in the file. The outline and the size are of the repaired shape.
          items:
            $ref: "#/components/schemas/Repair"
          type: array
        shape:
          additionalProperties: {}
          description: As it was sent.
          examples:
            - lat: 45.4642
              lng: 9.19
              radius_m: 20100000
          type: object
        size_km2:
          format: double
          type: number
        version:
          format: int32
          type: integer
      required:
        - repairs
        - shape
        - name
        - version
        - size_km2
        - outline
      type: object
    Sync:
      properties:
        has_device:
          description: Whether an offer can be pushed to you.
          type: boolean
        job:
          $ref: "#/components/schemas/Job"
        next_seconds:
          description: When to call again.
          format: int32
          type: integer
        offers:
          description: "At most 20, and always those that have rung: the most urgent first, and then the longest waiting. None while you have a job."
          items:
            $ref: "#/components/schemas/Offer"
          type: array
        on_duty:
          type: boolean
        position:
          description: Only someone whose position is fresh gets offers.
          type: string
          x-extensible-enum:
            - fresh
            - stale
            - none
        skipped:
          description: The fixes that were not valid, and why.
          items:
            $ref: "#/components/schemas/FieldError"
          type: array
        stay_until:
          description: Null unless it is still to come.
          format: date-time
          type:
            - string
            - "null"
      required:
        - on_duty
        - stay_until
        - position
        - has_device
        - job
        - offers
        - next_seconds
      type: object
    SyncFix:
      additionalProperties: true
      properties:
        accuracy_m:
          description: Null or negative if it is not known.
          format: double
          type:
            - number
            - "null"
        at:
          anyOf:
            - type:
                - string
                - "null"
            - type: number
          description: "When the phone took it: RFC 3339, also with an offset such as +0100, or milliseconds since 1970."
        lat:
          format: double
          maximum: 90
          minimum: -90
          type: number
        lng:
          format: double
          maximum: 180
          minimum: -180
          type: number
      required:
        - lat
        - lng
      type: object
    SyncRequest:
      additionalProperties: false
      properties:
        positions:
          description: In any order. One that is not valid is skipped.
          items:
            $ref: "#/components/schemas/SyncFix"
          maxItems: 100
          type:
            - array
            - "null"
        sent_at:
          anyOf:
            - type:
                - string
                - "null"
            - type: number
          description: The phone's clock as it sends. With it, a fix is as old as sent_at less at, whatever that clock says.
      type: object
    TimelineEntry:
      properties:
        actor_id:
          description: Who caused it. Null when it was the clock, an operator, or someone erasing their own account.
          format: uuid
          type:
            - string
            - "null"
        asked:
          description: The professionals of a wave, nearest first. Empty on a release that the desk follows at once with an assignment.
          items:
            type: string
          type: array
        at:
          format: date-time
          type: string
        by_sweep:
          description: "With wave: the sweep sent it, because no event or timer had by then."
          type: boolean
        customer_id:
          format: uuid
          type: string
        delivery:
          description: How far its pushes have got. They are parked after failing too often.
          type: string
          x-extensible-enum:
            - done
            - pending
            - parked
        end_reason:
          description: When a deadline ended the SOS.
          type: string
          x-extensible-enum:
            - nobody_in_range
            - nobody_accepted
            - not_searched
            - abandoned
            - unconfirmed
        fields:
          description: The names of the fields that an edit changed.
          items:
            type: string
            x-extensible-enum:
              - address
              - arrival
              - arrive_by
              - contact
              - description
              - details
              - eta_minutes
              - exclude
              - lat
              - lng
              - priority
              - reference
          type: array
        guest:
          description: True if the desk or a partner raised the SOS for someone with no login.
          type: boolean
        id:
          description: The same on every copy of the event.
          format: uuid
          type: string
        professional_id:
          description: Who holds the job, or has just declined or left it.
          format: uuid
          type:
            - string
            - "null"
        radius_m:
          description: The radius of a wave.
          format: int32
          type: integer
        reached:
          description: The ids of those with a phone that Expo took a push for, and did not later report lost. Silent pushes do not count. Null if the first release sent them.
          items:
            type: string
          type:
            - array
            - "null"
        reason:
          description: "With attention: why the SOS needs a person."
          type: string
          x-extensible-enum:
            - nobody_to_ask
            - about_to_expire
            - at_risk
            - overdue
            - unacknowledged
            - not_moving
            - unanswered
            - arrived_far
            - not_told
            - long_on_site
        replaced:
          description: "With updated: what each of its fields held before. Missing once the SOS is cleared, and if the second release made the edit."
          properties:
            address:
              type: string
            arrive_by:
              format: date-time
              type:
                - string
                - "null"
            contact:
              properties:
                locale:
                  type: string
                name:
                  type: string
                phone:
                  type: string
              required:
                - name
                - phone
                - locale
              type: object
            description:
              type: string
            details:
              additionalProperties: {}
              type:
                - object
                - "null"
            eta_minutes:
              description: From the time of the edit, so below 0 if it had passed. Null if there was no ETA.
              type:
                - integer
                - "null"
            exclude:
              items:
                format: uuid
                type: string
              maxItems: 50
              type: array
            lat:
              type: number
            lng:
              type: number
            priority:
              type: string
            reference:
              type: string
          type: object
        revision:
          description: The SOS's revision after an edit or an extension.
          format: int32
          type: integer
        sos_id:
          format: uuid
          type: string
        trade:
          type: string
        type:
          type: string
          x-extensible-enum:
            - created
            - wave
            - declined
            - assigned
            - withdrawn
            - released
            - arrived
            - overdue
            - completed
            - cancelled
            - expired
            - updated
            - extended
            - attention
        version:
          description: The SOS's version after the event.
          format: int32
          type: integer
      required:
        - delivery
        - reached
        - id
        - at
        - type
        - sos_id
        - version
        - trade
        - customer_id
        - professional_id
        - actor_id
      type: object
    Webhook:
      properties:
        url:
          type: string
        version:
          description: Grows each time that it is set or removed.
          format: int32
          type: integer
      required:
        - url
        - version
      type: object
    WebhookPayload:
      properties:
        data:
          $ref: "#/components/schemas/EventAndSOS"
        timestamp:
          description: When the event happened.
          format: date-time
          type: string
        type:
          description: sos. and the type of the event, such as sos.assigned.
          type: string
      required:
        - type
        - timestamp
        - data
      type: object
    WebhookWithSecret:
      properties:
        secret:
          description: For the Standard Webhooks library. It is shown only this once.
          type: string
        url:
          type: string
        version:
          description: Grows each time that it is set or removed.
          format: int32
          type: integer
      required:
        - secret
        - url
        - version
      type: object
    Withdrawal:
      additionalProperties: false
      properties:
        version:
          description: The version that you saw. If it is no longer current, the answer is changed.
          format: int32
          maximum: 2147483647
          minimum: 0
          type:
            - integer
            - "null"
      type: object
  securitySchemes:
    bearer:
      bearerFormat: JWT
      scheme: bearer
      type: http
info:
  description: |-
    SOS dispatch: a customer raises an SOS, nearby professionals are offered it, and the first to accept has it.

    Times are RFC 3339 in UTC, distances are metres and durations are seconds. Repeating a call that succeeded changes nothing more. Errors are RFC 9457 problems with a stable code; the gateway's own are {"message": …}. x-extensible-enum lists the values that a field has today, and in a request their case does not count. Tolerate fields and values that you do not know.
  license:
    identifier: Apache-2.0
    name: Apache-2.0
  title: dibs
  version: "1"
openapi: 3.1.0
paths:
  /v1/admin/accounts:
    get:
      operationId: listAccounts
      parameters:
        - description: A page ends early to keep within 5 MB. Only a null next means that it is the last.
          explode: false
          in: query
          name: limit
          schema:
            default: 50
            description: A page ends early to keep within 5 MB. Only a null next means that it is the last.
            format: int32
            maximum: 200
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
        - explode: false
          in: query
          name: role
          schema:
            type: string
            x-extensible-enum:
              - customer
              - professional
              - admin
              - dispatcher
              - partner
        - description: Parts of a name, subject or phone number, in any order and whatever the case, accents and punctuation. Or a whole id.
          explode: false
          in: query
          name: q
          schema:
            description: Parts of a name, subject or phone number, in any order and whatever the case, accents and punctuation. Or a whole id.
            maxLength: 255
            type: string
        - description: Only enabled customers who have listed trades, and so await approval.
          explode: false
          in: query
          name: applicants
          schema:
            description: Only enabled customers who have listed trades, and so await approval.
            type: boolean
        - description: Only those who have this trade, or have applied for it.
          explode: false
          in: query
          name: trade
          schema:
            description: Only those who have this trade, or have applied for it.
            maxLength: 100
            type: string
        - explode: false
          in: query
          name: on_duty
          schema:
            type: boolean
        - description: True for enabled professionals with no job, on duty or not. False for those who hold one.
          explode: false
          in: query
          name: free
          schema:
            description: True for enabled professionals with no job, on duty or not. False for those who hold one.
            type: boolean
        - description: Only these accounts. Repeat it for each.
          explode: true
          in: query
          name: id
          schema:
            description: Only these accounts. Repeat it for each.
            items:
              format: uuid
              type: string
            maxItems: 100
            type: array
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageAccount"
          description: OK
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: List and search accounts
      tags:
        - admin
  /v1/admin/accounts/import:
    post:
      description: By subject, all or nothing. A refusal names every bad item and field. It neither makes nor changes an admin, nor an erased account. The subjects, names and phones of the accounts that it makes or changes may take 256 KiB in all, with 3 bytes for each of their trades.
      operationId: importAccounts
      requestBody:
        content:
          application/json:
            example:
              dry_run: true
              items:
                - name: Ada Rossi
                  subject: auth0|ada
              phone_region: IT
            schema:
              $ref: "#/components/schemas/Import"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ImportCounts"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: The body is not JSON.
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `changed`: This has changed since you read it. Read it again.
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Make or update many accounts
      tags:
        - admin
  /v1/admin/accounts/{id}:
    delete:
      operationId: eraseAccount
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: The version that you saw. If the account has changed since, the answer is changed.
          explode: false
          in: query
          name: version
          schema:
            description: The version that you saw. If the account has changed since, the answer is changed.
            format: int32
            minimum: 1
            type: integer
      responses:
        "204":
          description: No Content
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `last_admin`: This is the only enabled admin who has signed in. Make another admin, and have them call GET /v1/me, first.
            - `changed`: This has changed since you read it. Read it again.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Erase an account or a guest
      tags:
        - admin
    get:
      operationId: getAccount
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Account"
          description: OK
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Read an account
      tags:
        - admin
    patch:
      description: "A professional who is disabled or given another role leaves duty, and their job goes back in search. Disabling anyone cancels their own open SOS. For 30 days after someone erases themselves, {\"enabled\": false} and nothing else works on their old id: it bans their login, and disables the account that it has or makes next. If a new subject has an account, that one is erased, provided it is an enabled customer with no SOS and no offer."
      operationId: changeAccount
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              enabled: null
              name: null
              phone: null
              role: null
              subject: null
              trades: null
              version: null
            schema:
              $ref: "#/components/schemas/AccountChange"
        description: A field that is missing or null stays as it is.
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Account"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: The body is not JSON.
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `last_admin`: This is the only enabled admin who has signed in. Make another admin, and have them call GET /v1/me, first.
            - `changed`: This has changed since you read it. Read it again.
            - `subject_taken`: This login has an account that is in use. Erase that account first, or keep using it.
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Change an account, or tie it to a new login
      tags:
        - admin
  /v1/admin/accounts/{id}/duty:
    put:
      description: For the desk. It is as if they went off duty themselves, so they keep a job that they hold. Nothing happens if they are not on duty.
      operationId: endDuty
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              on_duty: false
            schema:
              $ref: "#/components/schemas/DutyEnd"
        required: true
      responses:
        "204":
          description: No Content
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: The body is not JSON.
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: End someone's duty
      tags:
        - admin
  /v1/admin/accounts/{id}/export:
    get:
      description: For admins. It is their own export, with the notes that others wrote on their SOS. It is the only way to export a guest.
      operationId: exportAccount
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Export"
          description: OK
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Export someone's data
      tags:
        - admin
  /v1/admin/accounts/{id}/webhook:
    delete:
      description: Webhooks that are still waiting are dropped. Demoting or erasing the partner removes it too, and disabling only pauses it.
      operationId: removeWebhook
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: The version that you saw. If the webhook has been set since, the answer is changed.
          explode: false
          in: query
          name: version
          schema:
            description: The version that you saw. If the webhook has been set since, the answer is changed.
            format: int32
            minimum: 1
            type: integer
      responses:
        "204":
          description: No Content
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `changed`: This has changed since you read it. Read it again.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Remove a partner's webhook
      tags:
        - admin
    get:
      operationId: getWebhook
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
          description: OK
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Read where a partner's webhooks go
      tags:
        - admin
    put:
      description: Each call makes a new secret, and no other call shows it. For a day, posts are signed with the old one too. Webhooks that are still waiting go to the new URL.
      operationId: setWebhook
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              url: https://partner.example/dibs
              version: 0
            schema:
              $ref: "#/components/schemas/NewWebhook"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookWithSecret"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: The body is not JSON.
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `changed`: This has changed since you read it. Read it again.
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Set a partner's webhook, with a new secret
      tags:
        - admin
  /v1/admin/areas:
    get:
      operationId: listAreas
      parameters:
        - description: A page ends early to keep within 5 MB. Only a null next means that it is the last.
          explode: false
          in: query
          name: limit
          schema:
            default: 50
            description: A page ends early to keep within 5 MB. Only a null next means that it is the last.
            format: int32
            maximum: 200
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageListedArea"
          description: OK
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: List the areas
      tags:
        - admin
  /v1/admin/areas/{name}:
    delete:
      operationId: deleteArea
      parameters:
        - description: "Its case does not count. A new one may not hold /, ?, # or %."
          in: path
          name: name
          required: true
          schema:
            description: "Its case does not count. A new one may not hold /, ?, # or %."
            examples:
              - Everywhere
            type: string
        - description: The name of an area from an earlier release, if it holds a character that a path cannot carry. The path must then have - for a name.
          explode: false
          in: query
          name: full_name
          schema:
            description: The name of an area from an earlier release, if it holds a character that a path cannot carry. The path must then have - for a name.
            type: string
        - description: The version that you saw. If the area has changed since, the answer is changed.
          explode: false
          in: query
          name: version
          schema:
            description: The version that you saw. If the area has changed since, the answer is changed.
            format: int32
            minimum: 1
            type: integer
      responses:
        "204":
          description: No Content
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `changed`: This has changed since you read it. Read it again.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Delete an area
      tags:
        - admin
    get:
      operationId: getArea
      parameters:
        - description: "Its case does not count. A new one may not hold /, ?, # or %."
          in: path
          name: name
          required: true
          schema:
            description: "Its case does not count. A new one may not hold /, ?, # or %."
            examples:
              - Everywhere
            type: string
        - description: The name of an area from an earlier release, if it holds a character that a path cannot carry. The path must then have - for a name.
          explode: false
          in: query
          name: full_name
          schema:
            description: The name of an area from an earlier release, if it holds a character that a path cannot carry. The path must then have - for a name.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NamedArea"
          description: OK
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Read an area
      tags:
        - admin
    put:
      description: Once any area exists, an SOS can be raised only in one. Those that were raised before keep the area that they have.
      operationId: saveArea
      parameters:
        - description: "Its case does not count. A new one may not hold /, ?, # or %."
          in: path
          name: name
          required: true
          schema:
            description: "Its case does not count. A new one may not hold /, ?, # or %."
            examples:
              - Everywhere
            type: string
        - description: The name of an area from an earlier release, if it holds a character that a path cannot carry. The path must then have - for a name.
          explode: false
          in: query
          name: full_name
          schema:
            description: The name of an area from an earlier release, if it holds a character that a path cannot carry. The path must then have - for a name.
            type: string
      requestBody:
        content:
          application/json:
            example:
              shape:
                lat: 45.4642
                lng: 9.19
                radius_m: 20100000
            schema:
              $ref: "#/components/schemas/NewArea"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SavedArea"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: The body is not JSON.
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `changed`: This has changed since you read it. Read it again.
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Make an area, or change its shape
      tags:
        - admin
  /v1/admin/audit:
    get:
      operationId: listAudit
      parameters:
        - description: A page ends early to keep within 5 MB. Only a null next means that it is the last.
          explode: false
          in: query
          name: limit
          schema:
            default: 50
            description: A page ends early to keep within 5 MB. Only a null next means that it is the last.
            format: int32
            maximum: 200
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
        - description: Only from this time on. RFC 3339.
          explode: false
          in: query
          name: from
          schema:
            description: Only from this time on. RFC 3339.
            examples:
              - "2026-03-01T09:30:00Z"
            type: string
        - description: Only before this time. RFC 3339.
          explode: false
          in: query
          name: to
          schema:
            description: Only before this time. RFC 3339.
            examples:
              - "2036-03-01T09:30:00Z"
            type: string
        - description: The account that was changed.
          explode: false
          in: query
          name: account_id
          schema:
            description: The account that was changed.
            format: uuid
            type: string
        - description: Who changed it.
          explode: false
          in: query
          name: actor_id
          schema:
            description: Who changed it.
            format: uuid
            type: string
        - explode: false
          in: query
          name: action
          schema:
            type: string
            x-extensible-enum:
              - change
              - erase
              - grant
              - policy
              - limited
              - import
              - area
              - webhook
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageAuditEntry"
          description: OK
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: List changes to accounts, the policy and areas
      tags:
        - admin
  /v1/admin/board:
    get:
      operationId: getBoard
      parameters:
        - description: Only the SOS that are stamped with this area, and the people who are in it now.
          explode: false
          in: query
          name: area
          schema:
            description: Only the SOS that are stamped with this area, and the people who are in it now.
            maxLength: 255
            type: string
        - description: Take a board that was built for another screen in the last 2.5 seconds, which costs far less. Leave it out to see what you have just done.
          explode: false
          in: query
          name: shared
          schema:
            description: Take a board that was built for another screen in the last 2.5 seconds, which costs far less. Leave it out to see what you have just done.
            type: boolean
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Board"
          description: OK
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: See what is open, what went unserved, and who is at work
      tags:
        - admin
  /v1/admin/deliveries:
    get:
      operationId: listDeliveries
      parameters:
        - description: A page ends early to keep within 5 MB. Only a null next means that it is the last.
          explode: false
          in: query
          name: limit
          schema:
            default: 50
            description: A page ends early to keep within 5 MB. Only a null next means that it is the last.
            format: int32
            maximum: 200
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
        - explode: false
          in: query
          name: state
          schema:
            type: string
            x-extensible-enum:
              - waiting
              - sent
              - failed
              - unknown
              - dropped
        - explode: false
          in: query
          name: channel
          schema:
            type: string
            x-extensible-enum:
              - bus
              - push
              - text
              - webhook
              - wake
        - explode: false
          in: query
          name: sos_id
          schema:
            format: uuid
            type: string
        - description: Only this partner's webhooks.
          explode: false
          in: query
          name: partner_id
          schema:
            description: Only this partner's webhooks.
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageDelivery"
          description: OK
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: List what has been sent, or is to be
      tags:
        - admin
  /v1/admin/deliveries/{id}/retry:
    post:
      description: Its message is built afresh, so it is dropped if it is no longer true.
      operationId: retryDelivery
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/Empty"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Delivery"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: The body is not JSON.
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `wrong_status`: The status of this SOS does not allow this. Read it again.
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Try a failed delivery again, or a waiting webhook at once
      tags:
        - admin
  /v1/admin/policy:
    get:
      operationId: getPolicy
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Policy"
          description: OK
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Read the policy
      tags:
        - admin
    patch:
      description: The next call or wave uses it. Deadlines that are already set stay.
      operationId: changePolicy
      requestBody:
        content:
          application/json:
            example:
              abandon_seconds: null
              area: null
              arrive_seconds: null
              escalate_seconds: null
              fresh_seconds: null
              history_days: null
              job_seconds: null
              late_seconds: null
              locale: null
              offer_order: null
              offers_per_wave: null
              on_call: null
              overrides: null
              partner_requests_per_hour: null
              phone_region: null
              promise_seconds: null
              releases_per_sos: null
              remind_seconds: null
              requests_per_hour: null
              retain_days: null
              ringing_offers: null
              rings_m: null
              search_seconds: null
              service_name: null
              service_phone: null
              stall_seconds: null
              trade_labels: null
              trades: null
              version: null
              wake_seconds: null
              wave_seconds: null
              withdrawals_per_hour: null
            schema:
              $ref: "#/components/schemas/PolicyChange"
        description: A field that is missing or null stays as it is.
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Policy"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: The body is not JSON.
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `changed`: This has changed since you read it. Read it again.
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Change the policy
      tags:
        - admin
  /v1/admin/report:
    get:
      description: Refused as invalid beyond 500,000 SOS or 10,000 rows.
      operationId: getReport
      parameters:
        - description: "Only those raised from this time on: RFC 3339, or a date for its midnight in tz."
          explode: false
          in: query
          name: from
          schema:
            description: "Only those raised from this time on: RFC 3339, or a date for its midnight in tz."
            examples:
              - "2026-03-01"
            type: string
        - description: Only those raised before this time or date.
          explode: false
          in: query
          name: to
          schema:
            description: Only those raised before this time or date.
            examples:
              - "2026-04-01"
            type: string
        - description: Repeat it, or separate the fields with commas.
          explode: true
          in: query
          name: by
          schema:
            description: Repeat it, or separate the fields with commas.
            items:
              type: string
              x-extensible-enum:
                - area
                - trade
                - day
                - raised_by
                - partner_id
                - professional_id
                - outcome
                - priority
            type: array
        - description: An IANA time zone, such as Europe/Rome.
          explode: false
          in: query
          name: tz
          schema:
            default: UTC
            description: An IANA time zone, such as Europe/Rome.
            maxLength: 100
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Report"
          description: OK
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Count the SOS of a period, and how long people waited
      tags:
        - admin
  /v1/admin/sos:
    get:
      operationId: listAllSOS
      parameters:
        - description: A page ends early to keep within 5 MB. Only a null next means that it is the last.
          explode: false
          in: query
          name: limit
          schema:
            default: 50
            description: A page ends early to keep within 5 MB. Only a null next means that it is the last.
            format: int32
            maximum: 200
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
        - description: Only from this time on. RFC 3339.
          explode: false
          in: query
          name: from
          schema:
            description: Only from this time on. RFC 3339.
            examples:
              - "2026-03-01T09:30:00Z"
            type: string
        - description: Only before this time. RFC 3339.
          explode: false
          in: query
          name: to
          schema:
            description: Only before this time. RFC 3339.
            examples:
              - "2036-03-01T09:30:00Z"
            type: string
        - explode: false
          in: query
          name: status
          schema:
            type: string
            x-extensible-enum:
              - PENDING
              - ASSIGNED
              - ARRIVED
              - COMPLETED
              - CANCELLED
              - EXPIRED
        - explode: false
          in: query
          name: overdue
          schema:
            type: boolean
        - explode: false
          in: query
          name: trade
          schema:
            maxLength: 100
            type: string
        - description: The name of an area.
          explode: false
          in: query
          name: area
          schema:
            description: The name of an area.
            maxLength: 100
            type: string
        - explode: false
          in: query
          name: customer_id
          schema:
            format: uuid
            type: string
        - description: The holder, or whoever held it as it ended.
          explode: false
          in: query
          name: professional_id
          schema:
            description: The holder, or whoever held it as it ended.
            format: uuid
            type: string
        - description: Who raised it, if they were a partner at the time.
          explode: false
          in: query
          name: partner_id
          schema:
            description: Who raised it, if they were a partner at the time.
            format: uuid
            minLength: 1
            type: string
        - explode: false
          in: query
          name: outcome
          schema:
            type: string
            x-extensible-enum:
              - done
              - nobody_there
              - could_not_fix
              - refused
        - explode: false
          in: query
          name: priority
          schema:
            type: string
            x-extensible-enum:
              - high
              - normal
              - low
        - description: Only those whose promise was met, or only those whose promise was missed.
          explode: false
          in: query
          name: on_time
          schema:
            description: Only those whose promise was met, or only those whose promise was missed.
            type: boolean
        - description: Parts of the customer's name or phone number, the holder's name, the address or the reference, in any order and whatever the case, accents and punctuation. Or six or more characters from the start or the end of the id.
          explode: false
          in: query
          name: q
          schema:
            description: Parts of the customer's name or phone number, the holder's name, the address or the reference, in any order and whatever the case, accents and punctuation. Or six or more characters from the start or the end of the id.
            maxLength: 255
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageSOS"
          description: OK
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: List every SOS
      tags:
        - admin
  /v1/admin/sos/{id}/assign:
    post:
      description: Any enabled professional without a job, whatever their trade, duty or distance.
      operationId: assignSOS
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              professional_id: 00000000-0000-4000-8000-000000000000
              version: 1
            schema:
              $ref: "#/components/schemas/Assignment"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SOS"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: The body is not JSON.
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `changed`: This has changed since you read it. Read it again.
            - `taken`: Another professional has this SOS. Drop the offer.
            - `busy`: A professional holds one job at a time. Finish the current job or withdraw from it first.
            - `cancelled`: This SOS was cancelled. There is nothing more to do.
            - `expired`: This SOS has expired. There is nothing more to do.
            - `wrong_status`: The status of this SOS does not allow this. Read it again.
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Give an SOS to a professional
      tags:
        - admin
  /v1/admin/sos/{id}/claim:
    post:
      description: It settles not_told, arrived_far, long_on_site and a place in unserved. Otherwise it lapses after ten minutes, or with a change of status. Nobody of the desk is woken while it holds.
      operationId: claimSOS
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/Claim"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SOS"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: The body is not JSON.
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `taken`: Another professional has this SOS. Drop the offer.
            - `changed`: This has changed since you read it. Read it again.
            - `wrong_status`: The status of this SOS does not allow this. Read it again.
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Say that you are on it
      tags:
        - admin
  /v1/admin/sos/{id}/coverage:
    get:
      description: Covers those on duty within twice its widest radius, and stops at 1,000 of them. Empty once the SOS has lost its position.
      operationId: getCoverage
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Coverage"
          description: OK
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: See who is near an SOS, and why each is or is not offered it
      tags:
        - admin
  /v1/admin/sos/{id}/extend:
    post:
      description: It then expires so many seconds from now, if that is later, and never past its last deadline (abandon_seconds).
      operationId: extendSOS
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              seconds: 300
            schema:
              $ref: "#/components/schemas/Extension"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SOS"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: The body is not JSON.
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `changed`: This has changed since you read it. Read it again.
            - `cancelled`: This SOS was cancelled. There is nothing more to do.
            - `expired`: This SOS has expired. There is nothing more to do.
            - `wrong_status`: The status of this SOS does not allow this. Read it again.
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Give a search more time
      tags:
        - admin
  /v1/admin/sos/{id}/timeline:
    get:
      operationId: getTimeline
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: A page ends early to keep within 5 MB. Only a null next means that it is the last.
          explode: false
          in: query
          name: limit
          schema:
            default: 50
            description: A page ends early to keep within 5 MB. Only a null next means that it is the last.
            format: int32
            maximum: 200
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageTimelineEntry"
          description: OK
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: List what happened to an SOS, newest first
      tags:
        - admin
  /v1/config:
    get:
      operationId: getConfig
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Config"
          description: OK
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Read what an app needs to know of the policy
      tags:
        - config
  /v1/me:
    delete:
      description: Removes your name, phone, trades, position and devices, the text, details and position of your own SOS, and your notes on jobs. Your id stays in history. A disabled account keeps its login, and stays disabled. Of any other login, a keyed hash is kept for 30 days. "Erasure and export" in docs/desk/people.md has the rest.
      operationId: eraseMe
      responses:
        "204":
          description: No Content
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `last_admin`: This is the only enabled admin who has signed in. Make another admin, and have them call GET /v1/me, first.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Erase your account
      tags:
        - me
    get:
      description: Makes it, as a customer, if there is none. It also proves that a login which an admin typed is real.
      operationId: getMe
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Account"
          description: OK
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Read your account
      tags:
        - me
    patch:
      description: List trades to apply as a professional. Once you are one, only an admin changes them.
      operationId: editMe
      requestBody:
        content:
          application/json:
            example:
              name: null
              phone: null
              trades: null
              version: null
            schema:
              $ref: "#/components/schemas/AccountEdit"
        description: A field that is missing or null stays as it is.
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Account"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: The body is not JSON.
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `changed`: This has changed since you read it. Read it again.
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Edit your account
      tags:
        - me
  /v1/me/devices/{install_id}:
    delete:
      operationId: removeDevice
      parameters:
        - description: Any id that the app keeps, such as a UUID. Case does not count.
          in: path
          name: install_id
          required: true
          schema:
            description: Any id that the app keeps, such as a UUID. Case does not count.
            pattern: ^[A-Za-z0-9-]{1,64}$
            type: string
      responses:
        "204":
          description: No Content
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Stop pushes to a phone
      tags:
        - me
    put:
      description: A token moves to the account that registered it last. An account keeps its 20 latest devices.
      operationId: registerDevice
      parameters:
        - description: Any id that the app keeps, such as a UUID. Case does not count.
          in: path
          name: install_id
          required: true
          schema:
            description: Any id that the app keeps, such as a UUID. Case does not count.
            pattern: ^[A-Za-z0-9-]{1,64}$
            type: string
      requestBody:
        content:
          application/json:
            example:
              locale: it-IT
              push_token: ExponentPushToken[xxxxxxxxxxxxxxxxxxxxxx]
            schema:
              $ref: "#/components/schemas/Device"
        required: true
      responses:
        "204":
          description: No Content
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: The body is not JSON.
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Register a phone for pushes
      tags:
        - me
  /v1/me/duty:
    put:
      description: For professionals.
      operationId: setDuty
      requestBody:
        content:
          application/json:
            example:
              on_duty: true
            schema:
              $ref: "#/components/schemas/Duty"
        required: true
      responses:
        "204":
          description: No Content
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: The body is not JSON.
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Go on or off duty
      tags:
        - me
  /v1/me/export:
    get:
      description: Each SOS is as you may read it, so a note that someone else wrote is left out. "Erasure and export" in docs/desk/people.md has the rest.
      operationId: exportMe
      parameters:
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Export"
          description: OK
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Export your data
      tags:
        - me
  /v1/me/position:
    put:
      description: An older fix never replaces a newer one.
      operationId: setPosition
      requestBody:
        content:
          application/json:
            example:
              lat: 45.4642
              lng: 9.19
            schema:
              $ref: "#/components/schemas/Fix"
        required: true
      responses:
        "204":
          description: No Content
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: The body is not JSON.
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `off_duty`: A position is kept only on duty or on a job. Go on duty first.
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Say where you are
      tags:
        - me
  /v1/me/sync:
    post:
      description: "For professionals: all that a working phone need call. Fixes are kept only on duty or on a job."
      operationId: sync
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/SyncRequest"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Sync"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: The body is not JSON.
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Send your fixes, and get your job and offers
      tags:
        - me
  /v1/offers:
    get:
      operationId: listOffers
      parameters:
        - description: A page ends early to keep within 5 MB. Only a null next means that it is the last.
          explode: false
          in: query
          name: limit
          schema:
            default: 50
            description: A page ends early to keep within 5 MB. Only a null next means that it is the last.
            format: int32
            maximum: 200
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageOffer"
          description: OK
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: List your open offers
      tags:
        - offers
  /v1/offers/{sos_id}:
    get:
      operationId: getOffer
      parameters:
        - in: path
          name: sos_id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Offer"
          description: OK
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Read an offer, in any state
      tags:
        - offers
  /v1/sos:
    get:
      description: A partner gets those that it raised.
      operationId: listSOS
      parameters:
        - description: A page ends early to keep within 5 MB. Only a null next means that it is the last.
          explode: false
          in: query
          name: limit
          schema:
            default: 50
            description: A page ends early to keep within 5 MB. Only a null next means that it is the last.
            format: int32
            maximum: 200
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
        - description: Only from this time on. RFC 3339.
          explode: false
          in: query
          name: from
          schema:
            description: Only from this time on. RFC 3339.
            examples:
              - "2026-03-01T09:30:00Z"
            type: string
        - description: Only before this time. RFC 3339.
          explode: false
          in: query
          name: to
          schema:
            description: Only before this time. RFC 3339.
            examples:
              - "2036-03-01T09:30:00Z"
            type: string
        - description: Only those that have not ended, or only those that have.
          explode: false
          in: query
          name: open
          schema:
            description: Only those that have not ended, or only those that have.
            type: boolean
        - description: Only those with exactly this reference. It finds none whose reference you may not read.
          explode: false
          in: query
          name: reference
          schema:
            description: Only those with exactly this reference. It finds none whose reference you may not read.
            maxLength: 100
            minLength: 1
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageSOS"
          description: OK
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: List your own SOS and your jobs
      tags:
        - sos
    post:
      description: Makes the caller's account if there is none. With a contact, the customer is a new guest. With an Idempotency-Key, a repeat answers 200 and the same SOS.
      operationId: raiseSOS
      parameters:
        - description: Any text that is new for each SOS that you raise, such as a UUID.
          in: header
          name: Idempotency-Key
          schema:
            description: Any text that is new for each SOS that you raise, such as a UUID.
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            example:
              address: Via Roma 1
              description: Burst pipe
              lat: 45.4642
              lng: 9.19
              trade: plumbing
            schema:
              $ref: "#/components/schemas/NewSOS"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SOS"
          description: A repeat
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SOS"
          description: Created
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: The body is not JSON.
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `already_open`: You already have an open SOS in this trade. Follow it, or cancel it first.
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `outside_area`: This position is outside the service area. Check that lat and lng are not swapped.
            - `key_reused`: This Idempotency-Key was used for a different SOS or note. Use a new key for a new one.
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `rate_limited`: You have done this too often in the last hour. Wait as long as Retry-After says.
            - From the gateway: throttled.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Raise an SOS
      tags:
        - sos
  /v1/sos/{id}:
    get:
      description: For its customer, its partner, its holder and the desk.
      operationId: getSOS
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SOS"
          description: OK
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Read an SOS
      tags:
        - sos
    patch:
      description: eta_minutes is for its holder and the desk, and the rest for its customer, its partner and the desk. A move starts a search's rings afresh. An SOS takes ten edits, besides the desk's and twenty changes of ETA by each holder.
      operationId: editSOS
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              address: null
              arrive_by: null
              contact: null
              description: null
              details: null
              eta_minutes: null
              exclude: null
              lat: null
              lng: null
              priority: null
              reference: null
              revision: null
            schema:
              $ref: "#/components/schemas/SOSEdit"
        description: A field that is missing or null stays as it is.
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SOS"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: The body is not JSON.
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `changed`: This has changed since you read it. Read it again.
            - `too_many_edits`: This SOS has been edited as often as it may be. Contact the service.
            - `released`: You are no longer on this job. Drop it.
            - `cancelled`: This SOS was cancelled. There is nothing more to do.
            - `expired`: This SOS has expired. There is nothing more to do.
            - `wrong_status`: The status of this SOS does not allow this. Read it again.
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `outside_area`: This position is outside the service area. Check that lat and lng are not swapped.
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Edit an open SOS
      tags:
        - sos
  /v1/sos/{id}/accept:
    post:
      description: Of all who accept, one gets 200, and gets it again on a repeat. If they then state another ETA, that is an edit. It also acknowledges a job that the desk has given them.
      operationId: acceptSOS
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/ETA"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SOS"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: The body is not JSON.
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `taken`: Another professional has this SOS. Drop the offer.
            - `cancelled`: This SOS was cancelled. There is nothing more to do.
            - `expired`: This SOS has expired. There is nothing more to do.
            - `declined`: You declined this SOS or left it. Drop the offer.
            - `busy`: A professional holds one job at a time. Finish the current job or withdraw from it first.
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `rate_limited`: You have done this too often in the last hour. Wait as long as Retry-After says.
            - From the gateway: throttled.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Accept an offer
      tags:
        - sos
  /v1/sos/{id}/again:
    post:
      description: A new search, a second visit or a second trade, for the same customer and the same raiser. For whoever may cancel it. If it ended within the hour with nobody having arrived, the new one in its trade keeps its arrive_by. With an Idempotency-Key, a repeat answers 200 and the same SOS.
      operationId: raiseSOSAgain
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Any text that is new for each SOS that you raise again.
          in: header
          name: Idempotency-Key
          schema:
            description: Any text that is new for each SOS that you raise again.
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/SOSAgain"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SOS"
          description: A repeat
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SOS"
          description: Created
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: The body is not JSON.
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `already_open`: You already have an open SOS in this trade. Follow it, or cancel it first.
            - `wrong_status`: The status of this SOS does not allow this. Read it again.
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `outside_area`: This position is outside the service area. Check that lat and lng are not swapped.
            - `key_reused`: This Idempotency-Key was used for a different SOS or note. Use a new key for a new one.
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `rate_limited`: You have done this too often in the last hour. Wait as long as Retry-After says.
            - From the gateway: throttled.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Raise a new SOS that follows this one
      tags:
        - sos
  /v1/sos/{id}/arrive:
    post:
      description: For its holder and the desk.
      operationId: arriveAtSOS
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/Arrival"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SOS"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: The body is not JSON.
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `changed`: This has changed since you read it. Read it again.
            - `released`: You are no longer on this job. Drop it.
            - `cancelled`: This SOS was cancelled. There is nothing more to do.
            - `expired`: This SOS has expired. There is nothing more to do.
            - `wrong_status`: The status of this SOS does not allow this. Read it again.
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Say that the holder has arrived
      tags:
        - sos
  /v1/sos/{id}/cancel:
    post:
      description: For its customer, its partner and the desk. If it was cancelled already, another note joins its notes.
      operationId: cancelSOS
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/Cancellation"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SOS"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: The body is not JSON.
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `changed`: This has changed since you read it. Read it again.
            - `expired`: This SOS has expired. There is nothing more to do.
            - `wrong_status`: The status of this SOS does not allow this. Read it again.
            - `too_many_notes`: You have written as many notes on this SOS as you may. Contact the service.
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Cancel an SOS
      tags:
        - sos
  /v1/sos/{id}/complete:
    post:
      description: For its holder, its customer and the desk. If it was completed already, another outcome or note joins its notes.
      operationId: completeSOS
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/Completion"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SOS"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: The body is not JSON.
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_many_notes`: You have written as many notes on this SOS as you may. Contact the service.
            - `changed`: This has changed since you read it. Read it again.
            - `released`: You are no longer on this job. Drop it.
            - `cancelled`: This SOS was cancelled. There is nothing more to do.
            - `expired`: This SOS has expired. There is nothing more to do.
            - `wrong_status`: The status of this SOS does not allow this. Read it again.
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Complete a job
      tags:
        - sos
  /v1/sos/{id}/decline:
    post:
      description: It counts while another holds the job too, so the offer stays shut if the search starts again.
      operationId: declineSOS
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/Empty"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Offer"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: The body is not JSON.
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `cancelled`: This SOS was cancelled. There is nothing more to do.
            - `expired`: This SOS has expired. There is nothing more to do.
            - `wrong_status`: The status of this SOS does not allow this. Read it again.
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Decline an offer
      tags:
        - sos
  /v1/sos/{id}/notes:
    get:
      description: The desk reads all, and a writer their own. Its partner also reads those that are shared. Its customer reads none.
      operationId: listNotes
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: A page ends early to keep within 5 MB. Only a null next means that it is the last.
          explode: false
          in: query
          name: limit
          schema:
            default: 50
            description: A page ends early to keep within 5 MB. Only a null next means that it is the last.
            format: int32
            maximum: 200
            minimum: 1
            type: integer
        - description: The next of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The next of the page before.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageNote"
          description: OK
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: List the notes on an SOS, oldest first
      tags:
        - sos
    post:
      description: For the desk, its partner and its present or last holder, until it is cleared. Each may write 50. With an Idempotency-Key, a repeat answers 200 and the same note.
      operationId: addNote
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
        - description: Any text that is new for each note that you write on this SOS, such as a UUID.
          in: header
          name: Idempotency-Key
          schema:
            description: Any text that is new for each note that you write on this SOS, such as a UUID.
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            example:
              text: The valve needs replacing
            schema:
              $ref: "#/components/schemas/NewNote"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Note"
          description: A repeat
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Note"
          description: Created
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: The body is not JSON.
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_many_notes`: You have written as many notes on this SOS as you may. Contact the service.
            - `released`: You are no longer on this job. Drop it.
            - `wrong_status`: The status of this SOS does not allow this. Read it again.
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `key_reused`: This Idempotency-Key was used for a different SOS or note. Use a new key for a new one.
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Write a note on an SOS
      tags:
        - sos
  /v1/sos/{id}/release:
    post:
      description: For its customer, its partner and the desk. If another professional holds it by now, nothing changes.
      operationId: releaseSOS
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example:
              professional_id: 00000000-0000-4000-8000-000000000000
            schema:
              $ref: "#/components/schemas/Release"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SOS"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: The body is not JSON.
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `changed`: This has changed since you read it. Read it again.
            - `too_many_releases`: You have released as many professionals from this SOS as you may. Cancel it, or contact the service.
            - `cancelled`: This SOS was cancelled. There is nothing more to do.
            - `expired`: This SOS has expired. There is nothing more to do.
            - `wrong_status`: The status of this SOS does not allow this. Read it again.
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Take a professional off a job
      tags:
        - sos
  /v1/sos/{id}/withdraw:
    post:
      description: The search starts again, without you, to a fresh deadline. It always works, but after withdrawals_per_hour you get no offers and cannot accept for a while.
      operationId: withdrawFromSOS
      parameters:
        - in: path
          name: id
          required: true
          schema:
            format: uuid
            type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              $ref: "#/components/schemas/Withdrawal"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Offer"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: The body is not JSON.
        "401":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: the token is missing or not valid.
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `forbidden`: Your role, or your part in this SOS, does not allow this.
            - `disabled`: This account is disabled. Contact the service.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `not_found`: There is nothing of yours with this id.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `changed`: This has changed since you read it. Read it again.
            - `cancelled`: This SOS was cancelled. There is nothing more to do.
            - `expired`: This SOS has expired. There is nothing more to do.
            - `wrong_status`: The status of this SOS does not allow this. Read it again.
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `invalid`: Correct the fields listed in errors.
        "429":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
          description: |
            - From the gateway: throttled.
        "500":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `internal`: Something went wrong on our side. Try again.
            - From the gateway: the function died.
        "503":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GatewayError"
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: |
            - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
            - From the gateway: timed out.
          headers:
            Retry-After:
              description: Seconds.
              schema:
                type: integer
      summary: Give up your job
      tags:
        - sos
security:
  - bearer: []
webhooks:
  event:
    post:
      description: It comes on the EventBridge bus, not as an HTTP call, with the source `dibs` and a detail-type such as `sos.assigned`.
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/EventDetail"
        required: true
      security: []
      summary: The detail of an event
  push:
    post:
      description: It comes through Expo, not as an HTTP call.
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PushData"
        required: true
      security: []
      summary: The data of a push
  webhook:
    post:
      description: It is signed as Standard Webhooks says, and comes at least once. Answer with any 2xx within 10 seconds. A 429 or a 503 may ask for a wait with Retry-After, and a 410 refuses the event for good.
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookPayload"
        required: true
      security: []
      summary: What a partner's webhook gets
