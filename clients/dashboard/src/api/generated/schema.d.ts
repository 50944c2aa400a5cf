// Generated from openapi.yaml by "make generate". Do not edit.
export interface paths {
    "/v1/admin/accounts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List and search accounts */
        get: operations["listAccounts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/accounts/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make or update many accounts
         * @description By subject, all or nothing. A refusal names every bad item and field. It neither makes nor changes an admin, nor an erased account. The subjects, names and phones of the accounts that it makes or changes may take 256 KiB in all, with 3 bytes for each of their trades.
         */
        post: operations["importAccounts"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/accounts/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read an account */
        get: operations["getAccount"];
        put?: never;
        post?: never;
        /** Erase an account or a guest */
        delete: operations["eraseAccount"];
        options?: never;
        head?: never;
        /**
         * Change an account, or tie it to a new login
         * @description A professional who is disabled or given another role leaves duty, and their job goes back in search. Disabling anyone cancels their own open SOS. For 30 days after someone erases themselves, {"enabled": false} and nothing else works on their old id: it bans their login, and disables the account that it has or makes next. If a new subject has an account, that one is erased, provided it is an enabled customer with no SOS and no offer.
         */
        patch: operations["changeAccount"];
        trace?: never;
    };
    "/v1/admin/accounts/{id}/duty": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * End someone's duty
         * @description For the desk. It is as if they went off duty themselves, so they keep a job that they hold. Nothing happens if they are not on duty.
         */
        put: operations["endDuty"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/accounts/{id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export someone's data
         * @description For admins. It is their own export, with the notes that others wrote on their SOS. It is the only way to export a guest.
         */
        get: operations["exportAccount"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/accounts/{id}/webhook": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read where a partner's webhooks go */
        get: operations["getWebhook"];
        /**
         * Set a partner's webhook, with a new secret
         * @description Each call makes a new secret, and no other call shows it. For a day, posts are signed with the old one too. Webhooks that are still waiting go to the new URL.
         */
        put: operations["setWebhook"];
        post?: never;
        /**
         * Remove a partner's webhook
         * @description Webhooks that are still waiting are dropped. Demoting or erasing the partner removes it too, and disabling only pauses it.
         */
        delete: operations["removeWebhook"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/areas": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the areas */
        get: operations["listAreas"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/areas/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read an area */
        get: operations["getArea"];
        /**
         * Make an area, or change its shape
         * @description Once any area exists, an SOS can be raised only in one. Those that were raised before keep the area that they have.
         */
        put: operations["saveArea"];
        post?: never;
        /** Delete an area */
        delete: operations["deleteArea"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List changes to accounts, the policy and areas */
        get: operations["listAudit"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/board": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See what is open, what went unserved, and who is at work */
        get: operations["getBoard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List what has been sent, or is to be */
        get: operations["listDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/deliveries/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Try a failed delivery again, or a waiting webhook at once
         * @description Its message is built afresh, so it is dropped if it is no longer true.
         */
        post: operations["retryDelivery"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/policy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the policy */
        get: operations["getPolicy"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change the policy
         * @description The next call or wave uses it. Deadlines that are already set stay.
         */
        patch: operations["changePolicy"];
        trace?: never;
    };
    "/v1/admin/report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count the SOS of a period, and how long people waited
         * @description Refused as invalid beyond 500,000 SOS or 10,000 rows.
         */
        get: operations["getReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/sos": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List every SOS */
        get: operations["listAllSOS"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/sos/{id}/assign": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give an SOS to a professional
         * @description Any enabled professional without a job, whatever their trade, duty or distance.
         */
        post: operations["assignSOS"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/sos/{id}/claim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Say that you are on it
         * @description It settles not_told, arrived_far, long_on_site and a place in unserved. Otherwise it lapses after ten minutes, or with a change of status. Nobody of the desk is woken while it holds.
         */
        post: operations["claimSOS"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/sos/{id}/coverage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See who is near an SOS, and why each is or is not offered it
         * @description Covers those on duty within twice its widest radius, and stops at 1,000 of them. Empty once the SOS has lost its position.
         */
        get: operations["getCoverage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/sos/{id}/extend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give a search more time
         * @description It then expires so many seconds from now, if that is later, and never past its last deadline (abandon_seconds).
         */
        post: operations["extendSOS"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/sos/{id}/timeline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List what happened to an SOS, newest first */
        get: operations["getTimeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/config": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read what an app needs to know of the policy */
        get: operations["getConfig"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read your account
         * @description Makes it, as a customer, if there is none. It also proves that a login which an admin typed is real.
         */
        get: operations["getMe"];
        put?: never;
        post?: never;
        /**
         * Erase your account
         * @description Removes your name, phone, trades, position and devices, the text, details and position of your own SOS, and your notes on jobs. Your id stays in history. A disabled account keeps its login, and stays disabled. Of any other login, a keyed hash is kept for 30 days. "Erasure and export" in docs/desk/people.md has the rest.
         */
        delete: operations["eraseMe"];
        options?: never;
        head?: never;
        /**
         * Edit your account
         * @description List trades to apply as a professional. Once you are one, only an admin changes them.
         */
        patch: operations["editMe"];
        trace?: never;
    };
    "/v1/me/devices/{install_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Register a phone for pushes
         * @description A token moves to the account that registered it last. An account keeps its 20 latest devices.
         */
        put: operations["registerDevice"];
        post?: never;
        /** Stop pushes to a phone */
        delete: operations["removeDevice"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/duty": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Go on or off duty
         * @description For professionals.
         */
        put: operations["setDuty"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export your data
         * @description Each SOS is as you may read it, so a note that someone else wrote is left out. "Erasure and export" in docs/desk/people.md has the rest.
         */
        get: operations["exportMe"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/position": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Say where you are
         * @description An older fix never replaces a newer one.
         */
        put: operations["setPosition"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/sync": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send your fixes, and get your job and offers
         * @description For professionals: all that a working phone need call. Fixes are kept only on duty or on a job.
         */
        post: operations["sync"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/offers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List your open offers */
        get: operations["listOffers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/offers/{sos_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read an offer, in any state */
        get: operations["getOffer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sos": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your own SOS and your jobs
         * @description A partner gets those that it raised.
         */
        get: operations["listSOS"];
        put?: never;
        /**
         * Raise an SOS
         * @description Makes the caller's account if there is none. With a contact, the customer is a new guest. With an Idempotency-Key, a repeat answers 200 and the same SOS.
         */
        post: operations["raiseSOS"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sos/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read an SOS
         * @description For its customer, its partner, its holder and the desk.
         */
        get: operations["getSOS"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Edit an open SOS
         * @description eta_minutes is for its holder and the desk, and the rest for its customer, its partner and the desk. A move starts a search's rings afresh. An SOS takes ten edits, besides the desk's and twenty changes of ETA by each holder.
         */
        patch: operations["editSOS"];
        trace?: never;
    };
    "/v1/sos/{id}/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Accept an offer
         * @description Of all who accept, one gets 200, and gets it again on a repeat. If they then state another ETA, that is an edit. It also acknowledges a job that the desk has given them.
         */
        post: operations["acceptSOS"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sos/{id}/again": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Raise a new SOS that follows this one
         * @description A new search, a second visit or a second trade, for the same customer and the same raiser. For whoever may cancel it. If it ended within the hour with nobody having arrived, the new one in its trade keeps its arrive_by. With an Idempotency-Key, a repeat answers 200 and the same SOS.
         */
        post: operations["raiseSOSAgain"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sos/{id}/arrive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Say that the holder has arrived
         * @description For its holder and the desk.
         */
        post: operations["arriveAtSOS"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sos/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel an SOS
         * @description For its customer, its partner and the desk. If it was cancelled already, another note joins its notes.
         */
        post: operations["cancelSOS"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sos/{id}/complete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Complete a job
         * @description For its holder, its customer and the desk. If it was completed already, another outcome or note joins its notes.
         */
        post: operations["completeSOS"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sos/{id}/decline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Decline an offer
         * @description It counts while another holds the job too, so the offer stays shut if the search starts again.
         */
        post: operations["declineSOS"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sos/{id}/notes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the notes on an SOS, oldest first
         * @description The desk reads all, and a writer their own. Its partner also reads those that are shared. Its customer reads none.
         */
        get: operations["listNotes"];
        put?: never;
        /**
         * Write a note on an SOS
         * @description For the desk, its partner and its present or last holder, until it is cleared. Each may write 50. With an Idempotency-Key, a repeat answers 200 and the same note.
         */
        post: operations["addNote"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sos/{id}/release": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take a professional off a job
         * @description For its customer, its partner and the desk. If another professional holds it by now, nothing changes.
         */
        post: operations["releaseSOS"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sos/{id}/withdraw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give up your job
         * @description The search starts again, without you, to a fresh deadline. It always works, but after withdrawals_per_hour you get no offers and cannot accept for a while.
         */
        post: operations["withdrawFromSOS"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface webhooks {
    event: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * The detail of an event
         * @description It comes on the EventBridge bus, not as an HTTP call, with the source `dibs` and a detail-type such as `sos.assigned`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["EventDetail"];
                };
            };
            responses: never;
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    push: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * The data of a push
         * @description It comes through Expo, not as an HTTP call.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["PushData"];
                };
            };
            responses: never;
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    webhook: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * What a partner's webhook gets
         * @description It is signed as Standard Webhooks says, and comes at least once. Answer with any 2xx within 10 seconds. A 429 or a 503 may ask for a wait with Retry-After, and a 410 refuses the event for good.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["WebhookPayload"];
                };
            };
            responses: never;
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface components {
    schemas: {
        Account: {
            /** Format: date-time */
            created_at: string;
            enabled: boolean;
            /** @description An account that was disabled and then erased stays, with its subject, so that its login stays banned. */
            erased: boolean;
            /** Format: uuid */
            id: string;
            /**
             * Format: uuid
             * @description The SOS that they hold.
             */
            job_id: string | null;
            name: string;
            on_duty: boolean;
            /** @description E.164, or empty. */
            phone: string;
            role: "customer" | "professional" | "admin" | "dispatcher" | "partner";
            /**
             * Format: date-time
             * @description When they were last known to be at their position. Null while none is kept.
             */
            seen_at: string | null;
            /** @description The sub claim of their token. Empty in the answer to a ban of an erased login. */
            subject: string;
            trades: string[];
            /**
             * Format: int32
             * @description Grows with each change that an admin could also make: not with duty or a position.
             */
            version: number;
        };
        AccountChange: {
            enabled?: boolean | null;
            name?: string | null;
            /** @description With + and the country code, or as it is dialled in the policy's phone_region. */
            phone?: string | null;
            /** @description Giving professional approves the trades that the person listed. */
            role?: "customer" | "professional" | "admin" | "dispatcher" | "partner" | null;
            /** @description Ties the account to a new login, deletes its devices and ends its duty. Not for an admin or a disabled account. */
            subject?: string | null;
            trades?: string[] | null;
            /**
             * Format: int32
             * @description The version that you saw. If the account has changed since, the answer is changed.
             */
            version?: number | null;
        };
        AccountEdit: {
            name?: string | null;
            /**
             * @description With + and the country code, or as it is dialled in the policy's phone_region.
             * @example +39 02 1234 5678
             */
            phone?: string | null;
            trades?: string[] | null;
            /**
             * Format: int32
             * @description The version that you saw. If the account has changed since, the answer is changed.
             */
            version?: number | null;
        };
        Area: {
            /** Format: double */
            lat: number;
            /** Format: double */
            lng: number;
            /** Format: double */
            radius_m: number;
        } | null;
        AreaChange: {
            /** Format: double */
            lat?: number;
            /** Format: double */
            lng?: number;
            /** Format: double */
            radius_m?: number;
        } | null;
        Arrival: {
            /** @description When it was, if not now. It is held between assigned_at and now, and a holder's no earlier than their fixes allow. */
            at?: (string | null) | number;
            /**
             * Format: int32
             * @description The version that you saw. If it is no longer current, the answer is changed.
             */
            version?: number | null;
        };
        ArrivalRecord: {
            /**
             * Format: uuid
             * @description Whose word it was. Null if the second release took it.
             */
            by: string | null;
            /**
             * Format: int32
             * @description How far away the holder then was, to 100 m beyond a kilometre. Null if their position was not fresh.
             */
            distance_m: number | null;
            /** @description No position bears out the holder's word, and the desk has not confirmed it with arrive. A claim does not change it. Null but for the desk. */
            in_doubt: boolean | null;
            /**
             * Format: date-time
             * @description When dibs heard it.
             */
            reported_at: string;
        } | null;
        Assignment: {
            /** @description They know of it, as when you have them on the phone. It may also be said of someone who holds it already. */
            confirmed?: boolean | null;
            /**
             * Format: uuid
             * @description The job that the chosen one is on the way to. It goes back in search in the same step.
             */
            divert_from?: string | null;
            /**
             * Format: int32
             * @description From now.
             */
            eta_minutes?: number | null;
            /**
             * Format: uuid
             * @example 00000000-0000-4000-8000-000000000000
             */
            professional_id: string;
            /** @description If someone holds it, release them and assign in one step. */
            replace?: boolean | null;
            /**
             * Format: int32
             * @description The revision that you saw. If it is no longer current, the answer is changed.
             */
            revision?: number | null;
            /**
             * Format: int32
             * @description The version of the SOS that you are looking at.
             * @example 1
             */
            version: number;
        };
        AuditEntry: {
            /**
             * Format: uuid
             * @description Null for a change of the policy or of an area.
             */
            account_id: string | null;
            /** @description It is limited when a professional reaches withdrawals_per_hour. */
            action: "change" | "erase" | "grant" | "policy" | "limited" | "import" | "area" | "webhook";
            /**
             * Format: uuid
             * @description Null for dibs admin grant, and when the ban of an erased login takes effect.
             */
            actor_id: string | null;
            /** @description For an account, changed lists which of name, phone and subject were changed, never to what. If the desk ended their duty, on_duty is here and in before. */
            after: unknown;
            /** Format: date-time */
            at: string;
            /** @description {role, enabled, trades}, the policy, an area's {name, size_km2} or a webhook's {host}. The last two are {} while there is none. */
            before: unknown;
            /** Format: uuid */
            id: string;
        };
        Board: {
            counts: components["schemas"]["BoardCounts"];
            /** @description At most 500, or fewer if they are very large. Those that need a person come first, and then the most urgent. */
            open: components["schemas"]["SOS"][];
            /** @description At most 500 of those on duty or on a job whose position is known. */
            professionals: components["schemas"]["BoardProfessional"][];
            /**
             * Format: int32
             * @description How long until this board is 2.5 seconds old. A screen that reads again then, with shared, gets a newer one and stays under 3 seconds behind.
             */
            stale_in_ms: number;
            /** @description What ended in the last 24 hours with its caller perhaps still in need, until someone claims it or raises it again. The latest first. At most 200, or fewer if they are very large. */
            unserved: components["schemas"]["SOS"][];
        };
        BoardCounts: {
            /** @description The counting of people stopped early, so on_duty and free are minimums. */
            capped: boolean;
            /**
             * Format: int32
             * @description On duty with no job. Stops at 1,000.
             */
            free: number;
            /**
             * Format: int32
             * @description Stops at 1,000.
             */
            on_duty: number;
            /** Format: int64 */
            open: number;
            /** Format: int64 */
            unserved: number;
        };
        BoardProfessional: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            job_id: string | null;
            /** Format: double */
            lat: number;
            /** Format: double */
            lng: number;
            name: string;
            /** Format: date-time */
            seen_at: string;
            trades: string[];
        };
        Cancellation: {
            /** @description For the desk and the SOS's partner. */
            note?: string | null;
            /**
             * Format: int32
             * @description The revision that you saw. If it is no longer current, the answer is changed.
             */
            revision?: number | null;
            /**
             * Format: int32
             * @description The version that you saw. If it is no longer current, the answer is changed.
             */
            version?: number | null;
        };
        Claim: {
            /** @description If someone else has claimed it, take it over. */
            replace?: boolean | null;
            /**
             * Format: int32
             * @description The version that you saw. If it is no longer current, the answer is changed.
             */
            version?: number | null;
        };
        Completion: {
            /** @description For the desk and the SOS's partner. */
            note?: string | null;
            /** @description It is done unless you say otherwise. */
            outcome?: "done" | "nobody_there" | "could_not_fix" | "refused" | null;
            /**
             * Format: int32
             * @description The version that you saw. If it is no longer current, the answer is changed.
             */
            version?: number | null;
        };
        Config: {
            area: components["schemas"]["Area"];
            /**
             * Format: int32
             * @description A professional whose last position is older gets no offers.
             */
            fresh_seconds: number;
            /** @description Where a number with no + is taken to be dialled, or empty. */
            phone_region: string;
            /** @description What the service is called, if that is set. */
            service_name?: string;
            /** @description The number to call for help, if that is set. */
            service_phone?: string;
            /** @description What to call a trade, in each language. A trade may have none. */
            trade_labels: {
                [key: string]: {
                    [key: string]: string;
                };
            };
            trades: string[];
        };
        Contact: {
            /** @description Their language, such as it. */
            locale?: string | null;
            name: string;
            /** @description With + and the country code, or as it is dialled in the policy's phone_region. */
            phone: string;
        } | null;
        ContactEdit: {
            locale?: string | null;
            name?: string | null;
            phone?: string | null;
        } | null;
        Coverage: {
            /** @description More than 1,000 are near, so each count is a minimum. Those who were offered it are counted first, then the eligible, then the rest. */
            capped: boolean;
            /** @description How many there are for each reason. */
            counts: {
                [key: string]: number;
            };
            /** @description Nearest first, and at most 200 for each reason. */
            items: components["schemas"]["Nearby"][];
        };
        Customer: {
            /** @description They have no login: the desk or a partner raised it for them. */
            guest: boolean;
            /** Format: uuid */
            id: string;
            /** @description A guest's language, if it is known. */
            locale?: string;
            /** @description Empty but for the desk once retention or erasure has cleared the SOS. */
            name: string;
            phone: string;
        };
        Delivery: {
            channel: "bus" | "push" | "text" | "webhook" | "wake";
            /** Format: date-time */
            created_at: string;
            /** Format: uuid */
            event_id: string | null;
            /** @description The type of the event that it carries, if it carries one. */
            event_type?: "created" | "wave" | "declined" | "assigned" | "withdrawn" | "released" | "arrived" | "overdue" | "completed" | "cancelled" | "expired" | "updated" | "extended" | "attention";
            /** Format: uuid */
            id: string;
            /** @description On the bus and in a webhook it is always event. An update is a push for the customer and the holder, or a guest's text. */
            kind: "event" | "update" | "offer" | "offer_closed" | "gone_quiet" | "still_searching" | "wake_professional" | "wake_desk";
            /**
             * Format: date-time
             * @description Null unless it is waiting, and while a webhook is paused.
             */
            next_try_at: string | null;
            /**
             * Format: uuid
             * @description Whom a webhook is for.
             */
            partner_id: string | null;
            /** @description Why the last try did not send it all, or empty. It may be a code of Expo's or AWS's, or a partner's answer, such as HTTP_500. */
            reason: string;
            /** Format: uuid */
            sos_id: string | null;
            state: "waiting" | "sent" | "failed" | "unknown" | "dropped";
            /** Format: int32 */
            tries: number;
            /**
             * Format: uuid
             * @description Whom a wake-up is for.
             */
            woken_id?: string;
        };
        Device: {
            /** @description The side whose pushes it gets. Empty or missing for both. */
            app?: "" | "customer" | "professional" | null;
            /** @description The Android channel for offers. The app must have made it, or they are not shown. */
            channel_id?: string | null;
            /**
             * @description English is used for a language that has no texts.
             * @example it-IT
             */
            locale?: string | null;
            /** @example ExponentPushToken[xxxxxxxxxxxxxxxxxxxxxx] */
            push_token: string;
            /** @description The name of a sound file in the iOS app, for offers. */
            sound?: string | null;
        };
        Duty: {
            /** @example true */
            on_duty: boolean;
            /**
             * Format: date-time
             * @description Within 24 hours, for someone on call at home: their position stays fresh until then with no more fixes. A call without it ends that.
             */
            stay_until?: string | null;
        };
        DutyEnd: {
            /**
             * @description Must be false.
             * @example false
             */
            on_duty: boolean;
        };
        ETA: {
            /**
             * Format: int32
             * @description From now.
             */
            eta_minutes?: number | null;
        };
        Empty: Record<string, never>;
        Event: {
            /**
             * Format: uuid
             * @description Who caused it. Null when it was the clock, an operator, or someone erasing their own account.
             */
            actor_id: string | null;
            /** @description The professionals of a wave, nearest first. Empty on a release that the desk follows at once with an assignment. */
            asked?: string[];
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            customer_id: string;
            /** @description When a deadline ended the SOS. */
            end_reason?: "nobody_in_range" | "nobody_accepted" | "not_searched" | "abandoned" | "unconfirmed";
            /** @description The names of the fields that an edit changed. */
            fields?: ("address" | "arrival" | "arrive_by" | "contact" | "description" | "details" | "eta_minutes" | "exclude" | "lat" | "lng" | "priority" | "reference")[];
            /** @description True if the desk or a partner raised the SOS for someone with no login. */
            guest?: boolean;
            /**
             * Format: uuid
             * @description The same on every copy of the event.
             */
            id: string;
            /**
             * Format: uuid
             * @description Who holds the job, or has just declined or left it.
             */
            professional_id: string | null;
            /**
             * Format: int32
             * @description The radius of a wave.
             */
            radius_m?: number;
            /** @description With attention: why the SOS needs a person. */
            reason?: "nobody_to_ask" | "about_to_expire" | "at_risk" | "overdue" | "unacknowledged" | "not_moving" | "unanswered" | "arrived_far" | "not_told" | "long_on_site";
            /**
             * Format: int32
             * @description The SOS's revision after an edit or an extension.
             */
            revision?: number;
            /** Format: uuid */
            sos_id: string;
            trade: string;
            type: "created" | "wave" | "declined" | "assigned" | "withdrawn" | "released" | "arrived" | "overdue" | "completed" | "cancelled" | "expired" | "updated" | "extended" | "attention";
            /**
             * Format: int32
             * @description The SOS's version after the event.
             */
            version: number;
        };
        EventAndSOS: {
            event: components["schemas"]["Event"];
            /** @description As it is when the webhook is sent, which may be later than the event. */
            sos: components["schemas"]["SOS"];
        };
        EventDetail: {
            /**
             * Format: uuid
             * @description Who caused it. Null when it was the clock, an operator, or someone erasing their own account.
             */
            actor_id: string | null;
            /** @description The professionals of a wave, nearest first. Empty on a release that the desk follows at once with an assignment. */
            asked?: string[];
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            customer_id: string;
            /** @description When a deadline ended the SOS. */
            end_reason?: "nobody_in_range" | "nobody_accepted" | "not_searched" | "abandoned" | "unconfirmed";
            /** @description The names of the fields that an edit changed. */
            fields?: ("address" | "arrival" | "arrive_by" | "contact" | "description" | "details" | "eta_minutes" | "exclude" | "lat" | "lng" | "priority" | "reference")[];
            /** @description True if the desk or a partner raised the SOS for someone with no login. */
            guest?: boolean;
            /**
             * Format: uuid
             * @description The same on every copy of the event.
             */
            id: string;
            /**
             * Format: uuid
             * @description Who holds the job, or has just declined or left it.
             */
            professional_id: string | null;
            /**
             * Format: int32
             * @description The radius of a wave.
             */
            radius_m?: number;
            /** @description With attention: why the SOS needs a person. */
            reason?: "nobody_to_ask" | "about_to_expire" | "at_risk" | "overdue" | "unacknowledged" | "not_moving" | "unanswered" | "arrived_far" | "not_told" | "long_on_site";
            /**
             * Format: int32
             * @description The SOS's revision after an edit or an extension.
             */
            revision?: number;
            /**
             * Format: int64
             * @description 1. It grows only with a change that would break a reader.
             */
            schema: number;
            /** Format: uuid */
            sos_id: string;
            trade: string;
            type: "created" | "wave" | "declined" | "assigned" | "withdrawn" | "released" | "arrived" | "overdue" | "completed" | "cancelled" | "expired" | "updated" | "extended" | "attention";
            /**
             * Format: int32
             * @description The SOS's version after the event.
             */
            version: number;
        };
        Export: {
            /** @description Missing if there is no account. */
            account?: components["schemas"]["Account"];
            /** @description Changes to the account, and then those that they made to others, with before and after left empty. */
            audit: components["schemas"]["AuditEntry"][];
            devices: components["schemas"]["ExportedDevice"][];
            /** @description What each edit of their own SOS replaced. */
            edits: components["schemas"]["ExportedEdit"][];
            /** @description Those with them as the customer, the professional or the actor, without asked. Not those of an SOS that they raised for a guest. */
            events: components["schemas"]["Event"][];
            /** @description Null unless there is more than 5 MB. Then it is the cursor of the next page, whose lists go on from these. */
            next: string | null;
            /** @description Those that they wrote. An admin's export then adds what others wrote on their own SOS. */
            notes: components["schemas"]["ExportedNote"][];
            offers: components["schemas"]["ExportedOffer"][];
            position?: components["schemas"]["ExportedPosition"];
            /** @description Their own, and those that they hold or held at the end. Not those that they raised for a guest. */
            sos: components["schemas"]["SOS"][];
            /** @description The texts to a guest. Their words are not kept. */
            texts: components["schemas"]["ExportedText"][];
            /** @description The calls or texts that were to wake them. */
            wake_ups: components["schemas"]["ExportedText"][];
            /** @description A partner's, if it has one. */
            webhook_url?: string;
        };
        ExportedDevice: {
            app: "" | "customer" | "professional";
            channel_id: string;
            install_id: string;
            locale: string;
            push_token: string;
            /** Format: date-time */
            registered_at: string;
            sound: string;
        };
        ExportedEdit: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            event_id: string;
            replaced: {
                address?: string;
                /** Format: date-time */
                arrive_by?: string | null;
                contact?: {
                    locale: string;
                    name: string;
                    phone: string;
                };
                description?: string;
                details?: {
                    [key: string]: unknown;
                } | null;
                /** @description From the time of the edit, so below 0 if it had passed. Null if there was no ETA. */
                eta_minutes?: number | null;
                exclude?: string[];
                lat?: number;
                lng?: number;
                priority?: string;
                reference?: string;
            };
            /** Format: uuid */
            sos_id: string;
        };
        ExportedNote: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            author_id: string;
            /** Format: uuid */
            id: string;
            links: string[];
            /** @description Only if it comes from a complete that stated one after the end. */
            outcome?: "done" | "nobody_there" | "could_not_fix" | "refused";
            /** @description The SOS's partner reads it too. */
            shared: boolean;
            /** Format: uuid */
            sos_id: string;
            text: string;
        };
        ExportedOffer: {
            /** Format: date-time */
            created_at: string;
            declined: boolean;
            /** Format: int32 */
            distance_m: number | null;
            /** Format: uuid */
            sos_id: string;
            /** Format: int32 */
            travel_seconds: number | null;
        };
        ExportedPosition: {
            /** Format: int32 */
            accuracy_m: number | null;
            /** Format: date-time */
            at: string;
            /** @description Where they set out from for their present or last job, as a list of {lat, lng}. Others see them only roughly there. */
            job_started_from?: unknown;
            /** Format: double */
            lat: number;
            /** Format: double */
            lng: number;
            /** @description The {lat, lng} from which dibs judges whether they have moved on that job. */
            moved_to?: unknown;
            /** Format: date-time */
            seen_at: string;
            /** Format: date-time */
            stay_until: string | null;
        };
        ExportedText: {
            /** Format: date-time */
            created_at: string;
            /** Format: uuid */
            id: string;
            /** @description Why the last try did not send it, or empty. */
            reason: string;
            /** Format: uuid */
            sos_id: string;
            state: "waiting" | "sent" | "failed" | "unknown" | "dropped";
        };
        Extension: {
            /**
             * Format: int32
             * @description The revision that you saw. If it is no longer current, the answer is changed.
             */
            revision?: number | null;
            /**
             * Format: int32
             * @description From now.
             * @example 300
             */
            seconds: number;
        };
        FieldError: {
            /** @example lat */
            field: string;
            message: string;
        };
        Fix: {
            /**
             * Format: double
             * @description Null or negative if it is not known.
             */
            accuracy_m?: number | null;
            /**
             * Format: date-time
             * @description When the phone took the fix. Missing or in the future, it counts as now.
             */
            at?: string | null;
            /**
             * Format: double
             * @example 45.4642
             */
            lat: number;
            /**
             * Format: double
             * @example 9.19
             */
            lng: number;
            /**
             * Format: date-time
             * @description The phone's clock as it sends. With it, the fix is as old as sent_at less at, whatever that clock says.
             */
            sent_at?: string | null;
        };
        GatewayError: {
            message: string;
        };
        Holder: {
            /** @description True for the customer and the partner while the holder is within 300 m of where they started. The position is then the centre of a cell about a kilometre wide. */
            approximate?: boolean;
            /** Format: uuid */
            id: string;
            /**
             * Format: double
             * @description Only while ASSIGNED, and only if a position is known. The customer and the partner get none while the ETA is over two hours away.
             */
            lat?: number;
            /** Format: double */
            lng?: number;
            /** @description Empty but for the desk once retention or erasure has cleared the SOS. */
            name: string;
            /** @description Empty for the customer and the partner once the SOS has ended. */
            phone: string;
            /** Format: date-time */
            position_at?: string;
        } | null;
        Import: {
            /**
             * @description Check, count and list the changes, and make none.
             * @example true
             */
            dry_run?: boolean | null;
            /**
             * @example [
             *       {
             *         "name": "Ada Rossi",
             *         "subject": "auth0|ada"
             *       }
             *     ]
             */
            items: components["schemas"]["ImportItem"][];
            /**
             * @description The country of the phones that have no +, if it is not the policy's.
             * @example IT
             */
            phone_region?: string | null;
        };
        ImportChange: {
            after: components["schemas"]["ImportedFields"];
            /** @description Missing for a new account. */
            before?: components["schemas"]["ImportedFields"];
            /**
             * Format: uuid
             * @description Null for a new account.
             */
            id: string | null;
            /**
             * Format: int64
             * @description Its place in items, from 0.
             */
            item: number;
            /**
             * Format: uuid
             * @description The SOS that they hold.
             */
            job_id: string | null;
            /**
             * Format: int32
             * @description The account's, or 0 for a new one. Send it with the item, to undo nobody's change.
             */
            version: number;
        };
        ImportCounts: {
            /** @description In a dry run, each item that would be created or updated, in order. It ends early to keep within 5 MB. */
            changes?: components["schemas"]["ImportChange"][];
            /** Format: int64 */
            created: number;
            /** Format: int64 */
            unchanged: number;
            /** Format: int64 */
            updated: number;
        };
        ImportItem: {
            name?: string | null;
            /** @example +39 02 1234 5678 */
            phone?: string | null;
            /** @description Any but admin. A new account is a customer unless this says otherwise. */
            role?: "customer" | "professional" | "admin" | "dispatcher" | "partner" | null;
            /**
             * @description The sub claim of their token.
             * @example auth0|ada
             */
            subject: string;
            trades?: string[] | null;
            /**
             * Format: int32
             * @description The version that you saw, or 0 if you saw no account. If that is no longer so and the item would change it, the answer is changed.
             */
            version?: number | null;
        };
        ImportedFields: {
            name: string;
            phone: string;
            role: "customer" | "professional" | "admin" | "dispatcher" | "partner";
            trades: string[];
        };
        Job: {
            /**
             * Format: date-time
             * @description When the holder showed that they know of the job.
             */
            acknowledged_at: string | null;
            address: string;
            /** @description The smallest area that held it when it was raised or last moved. */
            area: string | null;
            /** @description Null but for the desk, the partner and the holder. A holder does not read an earlier holder's. */
            arrival: components["schemas"]["ArrivalRecord"];
            /**
             * Format: date-time
             * @description The promise: when help should be there.
             */
            arrive_by: string | null;
            /** Format: date-time */
            arrived_at: string | null;
            /**
             * Format: date-time
             * @description This, eta_at and arrived_at are the present or last holder's, and null while it is PENDING.
             */
            assigned_at: string | null;
            /** @description Why it needs a person: the first of the values that holds. Null once it has ended, and but for the desk. */
            attention: "nobody_to_ask" | "about_to_expire" | "at_risk" | "overdue" | "unacknowledged" | "not_moving" | "unanswered" | "arrived_far" | "not_told" | "long_on_site" | null;
            /**
             * Format: uuid
             * @description Who at the desk is on it. Null but for the desk.
             */
            claimed_by: string | null;
            /** Format: date-time */
            created_at: string;
            customer: components["schemas"]["Customer"];
            description: string;
            /** @description Shown with the address. */
            details: {
                [key: string]: unknown;
            } | null;
            /** @description When a deadline ended it. */
            end_reason: "nobody_in_range" | "nobody_accepted" | "not_searched" | "abandoned" | "unconfirmed" | null;
            /** Format: date-time */
            ended_at: string | null;
            /** Format: date-time */
            eta_at: string | null;
            /** @description The accounts that are never offered it. Empty but for the desk. */
            exclude: string[];
            /**
             * Format: date-time
             * @description When the search gives up.
             */
            expires_at: string;
            /**
             * Format: uuid
             * @description The latest SOS in the same trade that follows this one.
             */
            followed_by: string | null;
            /**
             * Format: uuid
             * @description The SOS of which this is the raise again.
             */
            follows: string | null;
            /** Format: uuid */
            id: string;
            /**
             * Format: double
             * @description Null once erased, and for the holder once the SOS has ended.
             */
            lat: number | null;
            /** Format: double */
            lng: number | null;
            /** @description From whoever completed or cancelled it. Empty but for them, the desk and its partner. */
            note: string;
            /**
             * Format: int32
             * @description How many professionals have been offered it.
             */
            offered: number;
            /** @description Whether the promise was met. Null with no promise, until it is decided, or if the SOS was cancelled first. */
            on_time: boolean | null;
            /** @description Null unless a person completed it. */
            outcome: "done" | "nobody_there" | "could_not_fix" | "refused" | null;
            /** @description The holder should have arrived by now. */
            overdue: boolean;
            priority: "high" | "normal" | "low";
            professional: components["schemas"]["Holder"];
            /**
             * Format: int32
             * @description The current radius. 0 before the first wave.
             */
            radius_m: number;
            /**
             * Format: uuid
             * @description The customer or, for a guest, the partner or someone at the desk.
             */
            raised_by: string;
            /** @description Empty but for the desk and whoever raised it. */
            reference: string;
            /**
             * Format: int32
             * @description Grows with the version, and with each edit or extension.
             */
            revision: number;
            status: "PENDING" | "ASSIGNED" | "ARRIVED" | "COMPLETED" | "CANCELLED" | "EXPIRED";
            /** @description What a professional reads before accepting, such as a call-out fee. */
            terms: string;
            /** @description A guest's tracking page, which needs no login. Null but for the desk and the partner that raised it, whose link is its own and works only while it is enabled. */
            tracking_url: string | null;
            trade: string;
            /**
             * Format: int32
             * @description Grows with each change of status, and only then.
             */
            version: number;
        } | null;
        ListedArea: {
            name: string;
            /** @description A GeoJSON MultiPolygon of at most 500 points, for a circle too. */
            outline: unknown;
            /** Format: double */
            size_km2: number;
            /** Format: int32 */
            version: number;
        };
        NamedArea: {
            name: string;
            /** @description A GeoJSON MultiPolygon of at most 500 points, for a circle too. */
            outline: unknown;
            /**
             * @description As it was sent.
             * @example {
             *       "lat": 45.4642,
             *       "lng": 9.19,
             *       "radius_m": 20100000
             *     }
             */
            shape: {
                [key: string]: unknown;
            };
            /** Format: double */
            size_km2: number;
            /** Format: int32 */
            version: number;
        };
        Nearby: {
            /** Format: int32 */
            distance_m: number;
            /** @description They held this SOS, and withdrew or were released. Their reason is then declined. */
            former_holder: boolean;
            /** @description Whether an offer can be pushed to them. */
            has_device: boolean;
            /**
             * Format: uuid
             * @description The SOS that they hold now, whatever the reason says.
             */
            job_id: string | null;
            /** Format: double */
            lat: number;
            /** Format: double */
            lng: number;
            name: string;
            phone: string;
            /** Format: uuid */
            professional_id: string;
            /** @description The first of the values that holds. */
            reason: "declined" | "offered" | "excluded" | "other_trade" | "limited" | "busy" | "stale" | "out_of_range" | "eligible";
            /** Format: date-time */
            seen_at: string;
        };
        NewArea: {
            /**
             * @description {lat, lng, radius_m}, or GeoJSON: a Polygon or MultiPolygon, bare or in a Feature or FeatureCollection. A Point with a radius, in metres, is a circle.
             * @example {
             *       "lat": 45.4642,
             *       "lng": 9.19,
             *       "radius_m": 20100000
             *     }
             */
            shape: {
                [key: string]: unknown;
            };
            /**
             * Format: int32
             * @description The version that you saw, or 0 if you saw no such area. If that is no longer so, the answer is changed.
             */
            version?: number | null;
        };
        NewNote: {
            /** @description https addresses of up to 2,000 characters, such as of photos. dibs never fetches them. */
            links?: string[] | null;
            /** @description Whether the SOS's partner reads it. By default false for the desk, and true for the others. */
            shared?: boolean | null;
            /**
             * @description It may be empty only if there are links.
             * @example The valve needs replacing
             */
            text: string;
        };
        NewSOS: {
            /** @example Via Roma 1 */
            address?: string | null;
            /** @description When help should be there: a time to come, before the last deadline. The default is the policy's promise_seconds from now. */
            arrive_by?: (string | null) | number;
            /** @description The caller whom it is for. Only the desk and partners may give one, and partners must. */
            contact?: components["schemas"]["Contact"];
            /** @example Burst pipe */
            description?: string | null;
            /** @description Any object, up to 4 KiB and 32 levels deep. */
            details?: {
                [key: string]: unknown;
            };
            /** @description Accounts that are never offered it. The desk may still assign them. */
            exclude?: string[] | null;
            /**
             * Format: double
             * @example 45.4642
             */
            lat: number;
            /**
             * Format: double
             * @example 9.19
             */
            lng: number;
            /** @description The default is that of a matching override, or else normal. This, terms, exclude and arrive_by are for the desk and partners. */
            priority?: "high" | "normal" | "low" | null;
            /** @description Your own number for it, such as a claim's. */
            reference?: string | null;
            /** @description What a professional reads before accepting, such as a call-out fee. They cannot be changed. */
            terms?: string | null;
            /**
             * @description One of the trades in GET /v1/config.
             * @example plumbing
             */
            trade: string;
        };
        NewWebhook: {
            /** @description Stop signing with every earlier secret at once. */
            revoke?: boolean | null;
            /**
             * @description HTTPS on port 443, at a public address. Redirects are not followed.
             * @example https://partner.example/dibs
             */
            url: string;
            /**
             * Format: int32
             * @description The version that you saw, or 0 if you saw no webhook. If that is no longer so, the answer is changed.
             * @example 0
             */
            version?: number | null;
        };
        Note: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            author_id: string;
            /** Format: uuid */
            id: string;
            links: string[];
            /** @description Only if it comes from a complete that stated one after the end. */
            outcome?: "done" | "nobody_there" | "could_not_fix" | "refused";
            /** @description The SOS's partner reads it too. */
            shared: boolean;
            text: string;
        };
        Offer: {
            /**
             * Format: date-time
             * @description When help should be there.
             */
            arrive_by: string | null;
            /** @description Empty unless the offer is open. */
            description: string;
            /**
             * Format: int32
             * @description When the offer was made or the SOS last moved, to 100 m. Null if the desk assigned you with no known position, and once erasure or retention has cleared the SOS.
             */
            distance_m: number | null;
            /** Format: date-time */
            expires_at: string;
            /** @description The centre of the fixed cell, about 500 m wide, that holds the SOS. Null unless the offer is open. */
            near: components["schemas"]["Place"];
            priority: "high" | "normal" | "low";
            /** Format: date-time */
            raised_at: string;
            /** Format: uuid */
            sos_id: string;
            /** @description It is also expired once the SOS has moved beyond the widest radius or the desk has taken the offer back, and while you lack its trade or have withdrawn too often. */
            state: "open" | "won" | "taken" | "cancelled" | "expired" | "declined";
            /** @description Such as a call-out fee. They never change. Empty unless the offer is open. */
            terms: string;
            trade: string;
            /**
             * Format: int32
             * @description By road and to the minute, when the offer was made. Null if no router gave it, and once the SOS has moved or been cleared.
             */
            travel_seconds: number | null;
            /**
             * Format: int32
             * @description The SOS's. An offer that reopens has a higher one.
             */
            version: number;
        };
        Override: {
            area?: string;
            /**
             * Format: int32
             * @description After accept; then an SOS with no ETA is overdue.
             */
            arrive_seconds?: number;
            /**
             * Format: int32
             * @description Then a search that is unanswered, or an assignment that is unacknowledged, needs a person. 0 for never.
             */
            escalate_seconds?: number;
            if_priority?: "high" | "normal" | "low";
            /** @description together asks the nearest few at once. soonest_first asks whoever would arrive soonest, and the next after a wait. */
            offer_order?: "together" | "soonest_first";
            /** Format: int32 */
            offers_per_wave?: number;
            /** @description The dispatchers or admins who are woken, in this order, when an SOS needs a person. */
            on_call?: string[];
            /** Format: uuid */
            partner_id?: string;
            priority?: "high" | "normal" | "low";
            /**
             * Format: int32
             * @description After the raise; then help should be there, unless the raise says arrive_by. 0 for no promise.
             */
            promise_seconds?: number;
            /** @description Growing radii, from 1 m to 1,000 km. */
            rings_m?: number[];
            /** Format: int32 */
            search_seconds?: number;
            trade?: string;
            /**
             * Format: int32
             * @description Then whoever has not answered is woken by a call or a text. 0 for never.
             */
            wake_seconds?: number;
            /** Format: int32 */
            wave_seconds?: number;
        };
        OverrideChange: {
            /** @description While there is no such area, the override is ignored. */
            area?: string | null;
            /**
             * Format: int32
             * @description After accept; then an SOS with no ETA is overdue.
             */
            arrive_seconds?: number | null;
            /**
             * Format: int32
             * @description Then a search that is unanswered, or an assignment that is unacknowledged, needs a person. 0 for never.
             */
            escalate_seconds?: number | null;
            /** @description It matches only the SOS of this priority. */
            if_priority?: "high" | "normal" | "low" | null;
            /** @description together asks the nearest few at once. soonest_first asks whoever would arrive soonest, and the next after a wait. */
            offer_order?: "together" | "soonest_first" | null;
            /** Format: int32 */
            offers_per_wave?: number | null;
            /** @description The dispatchers or admins who are woken, in this order, when an SOS needs a person. */
            on_call?: string[] | null;
            /**
             * Format: uuid
             * @description It matches only the SOS that this partner has raised.
             */
            partner_id?: string | null;
            /** @description The priority of a matching SOS that is raised with none. Not with if_priority. */
            priority?: "high" | "normal" | "low" | null;
            /**
             * Format: int32
             * @description After the raise; then help should be there, unless the raise says arrive_by. 0 for no promise.
             */
            promise_seconds?: number | null;
            /** @description Growing radii, from 1 m to 1,000 km. */
            rings_m?: number[] | null;
            /** Format: int32 */
            search_seconds?: number | null;
            trade?: string | null;
            /**
             * Format: int32
             * @description Then whoever has not answered is woken by a call or a text. 0 for never.
             */
            wake_seconds?: number | null;
            /** Format: int32 */
            wave_seconds?: number | null;
        };
        PageAccount: {
            items: components["schemas"]["Account"][];
            /** @description The cursor of the next page, or null on the last. */
            next: string | null;
        };
        PageAuditEntry: {
            items: components["schemas"]["AuditEntry"][];
            /** @description The cursor of the next page, or null on the last. */
            next: string | null;
        };
        PageDelivery: {
            items: components["schemas"]["Delivery"][];
            /** @description The cursor of the next page, or null on the last. */
            next: string | null;
        };
        PageListedArea: {
            items: components["schemas"]["ListedArea"][];
            /** @description The cursor of the next page, or null on the last. */
            next: string | null;
        };
        PageNote: {
            items: components["schemas"]["Note"][];
            /** @description The cursor of the next page, or null on the last. */
            next: string | null;
        };
        PageOffer: {
            items: components["schemas"]["Offer"][];
            /** @description The cursor of the next page, or null on the last. */
            next: string | null;
        };
        PageSOS: {
            items: components["schemas"]["SOS"][];
            /** @description The cursor of the next page, or null on the last. */
            next: string | null;
        };
        PageTimelineEntry: {
            items: components["schemas"]["TimelineEntry"][];
            /** @description The cursor of the next page, or null on the last. */
            next: string | null;
        };
        Percentiles: {
            /**
             * Format: int64
             * @description The median, to the nearest second. Null if no SOS got that far.
             */
            p50: number | null;
            /** Format: int64 */
            p90: number | null;
        };
        Place: {
            /** Format: double */
            lat: number;
            /** Format: double */
            lng: number;
        } | null;
        Point: {
            /**
             * Format: double
             * @example 45.4642
             */
            lat: number;
            /**
             * Format: double
             * @example 9.19
             */
            lng: number;
        };
        Policy: {
            /**
             * Format: int32
             * @description After creation; then an SOS ends, whatever its status.
             */
            abandon_seconds: number;
            area: components["schemas"]["Area"];
            /**
             * Format: int32
             * @description After accept; then an SOS with no ETA is overdue.
             */
            arrive_seconds: number;
            /**
             * Format: int32
             * @description Then a search that is unanswered, or an assignment that is unacknowledged, needs a person. 0 for never.
             */
            escalate_seconds: number;
            /** Format: int32 */
            fresh_seconds: number;
            /**
             * Format: int32
             * @description Then an ended SOS loses its offers, events and deliveries. 0 for never.
             */
            history_days: number;
            /**
             * Format: int32
             * @description After arrival; then a job that is still open needs a person. 0 for never.
             */
            job_seconds: number;
            /**
             * Format: int32
             * @description After the ETA; then the SOS is overdue.
             */
            late_seconds: number;
            locale: string;
            /** @description together asks the nearest few at once. soonest_first asks whoever would arrive soonest, and the next after a wait. */
            offer_order: "together" | "soonest_first";
            /** Format: int32 */
            offers_per_wave: number;
            /** @description The dispatchers or admins who are woken, in this order, when an SOS needs a person. */
            on_call: string[];
            overrides: components["schemas"]["Override"][];
            /**
             * Format: int32
             * @description Per partner.
             */
            partner_requests_per_hour: number;
            phone_region: string;
            /**
             * Format: int32
             * @description After the raise; then help should be there, unless the raise says arrive_by. 0 for no promise.
             */
            promise_seconds: number;
            /**
             * Format: int32
             * @description For its customer or partner. The desk has no limit.
             */
            releases_per_sos: number;
            /**
             * Format: int32
             * @description Then an offer that rang and is still unanswered rings once more. 0 for never.
             */
            remind_seconds: number;
            /**
             * Format: int32
             * @description Per customer.
             */
            requests_per_hour: number;
            /**
             * Format: int32
             * @description Then an ended SOS loses its text, details, position and guest, once no text or webhook about it is waiting.
             */
            retain_days: number;
            /**
             * Format: int32
             * @description A professional who holds so many open offers of the same or a higher priority gets further ones with no push. One raiser's SOS fill all but one at most.
             */
            ringing_offers: number;
            /** @description Growing radii, from 1 m to 1,000 km. */
            rings_m: number[];
            /** Format: int32 */
            search_seconds: number;
            service_name: string;
            service_phone: string;
            /**
             * Format: int32
             * @description A holder who has not moved 300 m for so long needs a person. 0 for never.
             */
            stall_seconds: number;
            trade_labels: {
                [key: string]: {
                    [key: string]: string;
                };
            };
            trades: string[];
            /** Format: int32 */
            version: number;
            /**
             * Format: int32
             * @description Then whoever has not answered is woken by a call or a text. 0 for never.
             */
            wake_seconds: number;
            /** Format: int32 */
            wave_seconds: number;
            /**
             * Format: int32
             * @description A professional who has withdrawn so often gets no offers and cannot accept.
             */
            withdrawals_per_hour: number;
        };
        PolicyChange: {
            /**
             * Format: int32
             * @description After creation; then an SOS ends, whatever its status.
             */
            abandon_seconds?: number | null;
            /** @description Null leaves the area as it is. {} clears it, so that an SOS may be raised anywhere. */
            area?: components["schemas"]["AreaChange"];
            /**
             * Format: int32
             * @description After accept; then an SOS with no ETA is overdue.
             */
            arrive_seconds?: number | null;
            /**
             * Format: int32
             * @description Then a search that is unanswered, or an assignment that is unacknowledged, needs a person. 0 for never.
             */
            escalate_seconds?: number | null;
            /** Format: int32 */
            fresh_seconds?: number | null;
            /**
             * Format: int32
             * @description Then an ended SOS loses its offers, events and deliveries. 0 for never.
             */
            history_days?: number | null;
            /**
             * Format: int32
             * @description After arrival; then a job that is still open needs a person. 0 for never.
             */
            job_seconds?: number | null;
            /**
             * Format: int32
             * @description After the ETA; then the SOS is overdue.
             */
            late_seconds?: number | null;
            /** @description The language of a guest who has no locale, such as it. If empty, that of their number's country. */
            locale?: string | null;
            /** @description together asks the nearest few at once. soonest_first asks whoever would arrive soonest, and the next after a wait. */
            offer_order?: "together" | "soonest_first" | null;
            /** Format: int32 */
            offers_per_wave?: number | null;
            /** @description The dispatchers or admins who are woken, in this order, when an SOS needs a person. */
            on_call?: string[] | null;
            /** @description It replaces the whole list. Of those that match an SOS, the later wins, setting by setting. */
            overrides?: components["schemas"]["OverrideChange"][] | null;
            /**
             * Format: int32
             * @description Per partner.
             */
            partner_requests_per_hour?: number | null;
            /** @description Where a number with no + is dialled, such as IT. Empty to take no such number. */
            phone_region?: string | null;
            /**
             * Format: int32
             * @description After the raise; then help should be there, unless the raise says arrive_by. 0 for no promise.
             */
            promise_seconds?: number | null;
            /**
             * Format: int32
             * @description For its customer or partner. The desk has no limit.
             */
            releases_per_sos?: number | null;
            /**
             * Format: int32
             * @description Then an offer that rang and is still unanswered rings once more. 0 for never.
             */
            remind_seconds?: number | null;
            /**
             * Format: int32
             * @description Per customer.
             */
            requests_per_hour?: number | null;
            /**
             * Format: int32
             * @description Then an ended SOS loses its text, details, position and guest, once no text or webhook about it is waiting.
             */
            retain_days?: number | null;
            /**
             * Format: int32
             * @description A professional who holds so many open offers of the same or a higher priority gets further ones with no push. One raiser's SOS fill all but one at most.
             */
            ringing_offers?: number | null;
            /** @description Growing radii, from 1 m to 1,000 km. */
            rings_m?: number[] | null;
            /** Format: int32 */
            search_seconds?: number | null;
            /** @description Your service's name. It opens each text, and heads the tracking page. */
            service_name?: string | null;
            /** @description The number that guests call: with + and the country code, or as it is dialled in phone_region. */
            service_phone?: string | null;
            /**
             * Format: int32
             * @description A holder who has not moved 300 m for so long needs a person. 0 for never.
             */
            stall_seconds?: number | null;
            /** @description It replaces them all. Each trade has a label for each language, such as {"towing": {"it": "Carro attrezzi"}}. */
            trade_labels?: {
                [key: string]: {
                    [key: string]: string;
                };
            } | null;
            trades?: string[] | null;
            /**
             * Format: int32
             * @description The version that you saw. If the policy has changed since, the answer is changed.
             */
            version?: number | null;
            /**
             * Format: int32
             * @description Then whoever has not answered is woken by a call or a text. 0 for never.
             */
            wake_seconds?: number | null;
            /** Format: int32 */
            wave_seconds?: number | null;
            /**
             * Format: int32
             * @description A professional who has withdrawn so often gets no offers and cannot accept.
             */
            withdrawals_per_hour?: number | null;
        };
        Problem: {
            /** @description Stable. Go by the status for a code that you do not know. */
            code: "already_open" | "busy" | "cancelled" | "changed" | "declined" | "disabled" | "expired" | "forbidden" | "internal" | "invalid" | "key_reused" | "last_admin" | "not_found" | "off_duty" | "outside_area" | "rate_limited" | "released" | "subject_taken" | "taken" | "too_large" | "too_many_edits" | "too_many_notes" | "too_many_releases" | "unavailable" | "wrong_status";
            /** @description What to do, in English, for a developer. */
            detail: string;
            /** @description With invalid. */
            errors?: components["schemas"]["FieldError"][];
            /**
             * Format: uuid
             * @description With already_open and key_reused.
             */
            sos_id?: string;
            /** Format: int64 */
            status: number;
            title: string;
        };
        PushData: {
            /**
             * Format: int32
             * @description With updated.
             */
            revision?: number;
            /**
             * Format: uuid
             * @description Missing from gone_quiet, as is version.
             */
            sos_id?: string;
            type: "arrived" | "assigned" | "cancelled" | "completed" | "expired" | "gone_quiet" | "offer" | "offer_closed" | "overdue" | "released" | "reopened" | "updated";
            /**
             * Format: int32
             * @description The SOS's version after the event that caused the push.
             */
            version?: number;
        };
        Release: {
            /**
             * Format: uuid
             * @example 00000000-0000-4000-8000-000000000000
             */
            professional_id: string;
            /**
             * Format: int32
             * @description The revision that you saw. If it is no longer current, the answer is changed.
             */
            revision?: number | null;
            /**
             * Format: int32
             * @description The version that you saw. If it is no longer current, the answer is changed.
             */
            version?: number | null;
        };
        Repair: {
            /**
             * Format: int64
             * @description To how many rings or parts.
             */
            count: number;
            kind: "closed" | "dropped" | "untangled" | "rejoined" | "wrapped";
            /** @description What was done, in English. */
            message: string;
            /** @description Where the first of them is. */
            near: components["schemas"]["Point"];
        };
        Report: {
            /** @description One row for each group that has an SOS, ordered by day, area, trade, raised_by, partner_id, professional_id, outcome and priority. With no by, always one row. */
            items: components["schemas"]["ReportRow"][];
        };
        ReportRow: {
            accept_seconds: components["schemas"]["Percentiles"];
            area?: string | null;
            arrive_seconds: components["schemas"]["Percentiles"];
            /**
             * Format: int64
             * @description Those that have a holder, or ended with one.
             */
            assigned: number;
            /** Format: int64 */
            cancelled: number;
            /** Format: int64 */
            completed: number;
            /**
             * Format: date
             * @description When it was raised, in tz.
             */
            day?: string;
            /** Format: int64 */
            expired: number;
            /**
             * Format: int64
             * @description Those whose promise was not. The rest of the promised are undecided, or were cancelled first.
             */
            missed: number;
            /**
             * Format: int64
             * @description Those whose promise was met.
             */
            on_time: number;
            outcome?: "done" | "nobody_there" | "could_not_fix" | "refused" | null;
            /**
             * Format: uuid
             * @description Who raised it, if they were a partner at the time.
             */
            partner_id?: string | null;
            priority?: "high" | "normal" | "low";
            /**
             * Format: uuid
             * @description Who holds it, or held it when it ended.
             */
            professional_id?: string | null;
            /**
             * Format: int64
             * @description Those with an arrive_by.
             */
            promised: number;
            /** Format: int64 */
            raised: number;
            /** Format: uuid */
            raised_by?: string;
            trade?: string;
            /**
             * Format: int64
             * @description Those of the completed that a deadline closed, since nobody said that they were done.
             */
            unconfirmed: number;
        };
        SOS: {
            /**
             * Format: date-time
             * @description When the holder showed that they know of the job.
             */
            acknowledged_at: string | null;
            address: string;
            /** @description The smallest area that held it when it was raised or last moved. */
            area: string | null;
            /** @description Null but for the desk, the partner and the holder. A holder does not read an earlier holder's. */
            arrival: components["schemas"]["ArrivalRecord"];
            /**
             * Format: date-time
             * @description The promise: when help should be there.
             */
            arrive_by: string | null;
            /** Format: date-time */
            arrived_at: string | null;
            /**
             * Format: date-time
             * @description This, eta_at and arrived_at are the present or last holder's, and null while it is PENDING.
             */
            assigned_at: string | null;
            /** @description Why it needs a person: the first of the values that holds. Null once it has ended, and but for the desk. */
            attention: "nobody_to_ask" | "about_to_expire" | "at_risk" | "overdue" | "unacknowledged" | "not_moving" | "unanswered" | "arrived_far" | "not_told" | "long_on_site" | null;
            /**
             * Format: uuid
             * @description Who at the desk is on it. Null but for the desk.
             */
            claimed_by: string | null;
            /** Format: date-time */
            created_at: string;
            customer: components["schemas"]["Customer"];
            description: string;
            /** @description Shown with the address. */
            details: {
                [key: string]: unknown;
            } | null;
            /** @description When a deadline ended it. */
            end_reason: "nobody_in_range" | "nobody_accepted" | "not_searched" | "abandoned" | "unconfirmed" | null;
            /** Format: date-time */
            ended_at: string | null;
            /** Format: date-time */
            eta_at: string | null;
            /** @description The accounts that are never offered it. Empty but for the desk. */
            exclude: string[];
            /**
             * Format: date-time
             * @description When the search gives up.
             */
            expires_at: string;
            /**
             * Format: uuid
             * @description The latest SOS in the same trade that follows this one.
             */
            followed_by: string | null;
            /**
             * Format: uuid
             * @description The SOS of which this is the raise again.
             */
            follows: string | null;
            /** Format: uuid */
            id: string;
            /**
             * Format: double
             * @description Null once erased, and for the holder once the SOS has ended.
             */
            lat: number | null;
            /** Format: double */
            lng: number | null;
            /** @description From whoever completed or cancelled it. Empty but for them, the desk and its partner. */
            note: string;
            /**
             * Format: int32
             * @description How many professionals have been offered it.
             */
            offered: number;
            /** @description Whether the promise was met. Null with no promise, until it is decided, or if the SOS was cancelled first. */
            on_time: boolean | null;
            /** @description Null unless a person completed it. */
            outcome: "done" | "nobody_there" | "could_not_fix" | "refused" | null;
            /** @description The holder should have arrived by now. */
            overdue: boolean;
            priority: "high" | "normal" | "low";
            professional: components["schemas"]["Holder"];
            /**
             * Format: int32
             * @description The current radius. 0 before the first wave.
             */
            radius_m: number;
            /**
             * Format: uuid
             * @description The customer or, for a guest, the partner or someone at the desk.
             */
            raised_by: string;
            /** @description Empty but for the desk and whoever raised it. */
            reference: string;
            /**
             * Format: int32
             * @description Grows with the version, and with each edit or extension.
             */
            revision: number;
            status: "PENDING" | "ASSIGNED" | "ARRIVED" | "COMPLETED" | "CANCELLED" | "EXPIRED";
            /** @description What a professional reads before accepting, such as a call-out fee. */
            terms: string;
            /** @description A guest's tracking page, which needs no login. Null but for the desk and the partner that raised it, whose link is its own and works only while it is enabled. */
            tracking_url: string | null;
            trade: string;
            /**
             * Format: int32
             * @description Grows with each change of status, and only then.
             */
            version: number;
        };
        SOSAgain: {
            address?: string | null;
            /** @description For the desk and the SOS's partner: a time to come, before the last deadline. A partner's edit may only make it later. */
            arrive_by?: (string | null) | number;
            description?: string | null;
            /** @description It replaces the whole object. Up to 4 KiB. */
            details?: {
                [key: string]: unknown;
            };
            /** @description The desk's list replaces the whole. Those in it lose their offer, but never the job. A partner may add to it only as it raises again. */
            exclude?: string[] | null;
            /**
             * Format: double
             * @description Only with lng.
             */
            lat?: number | null;
            /** Format: double */
            lng?: number | null;
            /** @description For the desk and the SOS's partner. */
            priority?: "high" | "normal" | "low" | null;
            reference?: string | null;
            /** @description For the desk and partners. A customer's own call copies neither these nor the priority. */
            terms?: string | null;
            /** @description With another trade, the earlier SOS need not have ended. */
            trade?: string | null;
        };
        SOSEdit: {
            address?: string | null;
            /** @description For the desk and the SOS's partner: a time to come, before the last deadline. A partner's edit may only make it later. */
            arrive_by?: (string | null) | number;
            /** @description Only for a guest. */
            contact?: components["schemas"]["ContactEdit"];
            description?: string | null;
            /** @description It replaces the whole object. Up to 4 KiB. */
            details?: {
                [key: string]: unknown;
            };
            /**
             * Format: int32
             * @description From now. For the holder and the desk, while it is ASSIGNED.
             */
            eta_minutes?: number | null;
            /** @description The desk's list replaces the whole. Those in it lose their offer, but never the job. A partner may add to it only as it raises again. */
            exclude?: string[] | null;
            /**
             * Format: double
             * @description Only with lng.
             */
            lat?: number | null;
            /** Format: double */
            lng?: number | null;
            /** @description For the desk and the SOS's partner. */
            priority?: "high" | "normal" | "low" | null;
            reference?: string | null;
            /**
             * Format: int32
             * @description The revision that you saw. If it is no longer current, the answer is changed.
             */
            revision?: number | null;
        };
        SavedArea: {
            name: string;
            /** @description A GeoJSON MultiPolygon of at most 500 points, for a circle too. */
            outline: unknown;
            /** @description What was put right in the file. The outline and the size are of the repaired shape. */
            repairs: components["schemas"]["Repair"][];
            /**
             * @description As it was sent.
             * @example {
             *       "lat": 45.4642,
             *       "lng": 9.19,
             *       "radius_m": 20100000
             *     }
             */
            shape: {
                [key: string]: unknown;
            };
            /** Format: double */
            size_km2: number;
            /** Format: int32 */
            version: number;
        };
        Sync: {
            /** @description Whether an offer can be pushed to you. */
            has_device: boolean;
            job: components["schemas"]["Job"];
            /**
             * Format: int32
             * @description When to call again.
             */
            next_seconds: number;
            /** @description At most 20, and always those that have rung: the most urgent first, and then the longest waiting. None while you have a job. */
            offers: components["schemas"]["Offer"][];
            on_duty: boolean;
            /** @description Only someone whose position is fresh gets offers. */
            position: "fresh" | "stale" | "none";
            /** @description The fixes that were not valid, and why. */
            skipped?: components["schemas"]["FieldError"][];
            /**
             * Format: date-time
             * @description Null unless it is still to come.
             */
            stay_until: string | null;
        };
        SyncFix: {
            /**
             * Format: double
             * @description Null or negative if it is not known.
             */
            accuracy_m?: number | null;
            /** @description When the phone took it: RFC 3339, also with an offset such as +0100, or milliseconds since 1970. */
            at?: (string | null) | number;
            /** Format: double */
            lat: number;
            /** Format: double */
            lng: number;
        } & {
            [key: string]: unknown;
        };
        SyncRequest: {
            /** @description In any order. One that is not valid is skipped. */
            positions?: components["schemas"]["SyncFix"][] | null;
            /** @description The phone's clock as it sends. With it, a fix is as old as sent_at less at, whatever that clock says. */
            sent_at?: (string | null) | number;
        };
        TimelineEntry: {
            /**
             * Format: uuid
             * @description Who caused it. Null when it was the clock, an operator, or someone erasing their own account.
             */
            actor_id: string | null;
            /** @description The professionals of a wave, nearest first. Empty on a release that the desk follows at once with an assignment. */
            asked?: string[];
            /** Format: date-time */
            at: string;
            /** @description With wave: the sweep sent it, because no event or timer had by then. */
            by_sweep?: boolean;
            /** Format: uuid */
            customer_id: string;
            /** @description How far its pushes have got. They are parked after failing too often. */
            delivery: "done" | "pending" | "parked";
            /** @description When a deadline ended the SOS. */
            end_reason?: "nobody_in_range" | "nobody_accepted" | "not_searched" | "abandoned" | "unconfirmed";
            /** @description The names of the fields that an edit changed. */
            fields?: ("address" | "arrival" | "arrive_by" | "contact" | "description" | "details" | "eta_minutes" | "exclude" | "lat" | "lng" | "priority" | "reference")[];
            /** @description True if the desk or a partner raised the SOS for someone with no login. */
            guest?: boolean;
            /**
             * Format: uuid
             * @description The same on every copy of the event.
             */
            id: string;
            /**
             * Format: uuid
             * @description Who holds the job, or has just declined or left it.
             */
            professional_id: string | null;
            /**
             * Format: int32
             * @description The radius of a wave.
             */
            radius_m?: number;
            /** @description The ids of those with a phone that Expo took a push for, and did not later report lost. Silent pushes do not count. Null if the first release sent them. */
            reached: string[] | null;
            /** @description With attention: why the SOS needs a person. */
            reason?: "nobody_to_ask" | "about_to_expire" | "at_risk" | "overdue" | "unacknowledged" | "not_moving" | "unanswered" | "arrived_far" | "not_told" | "long_on_site";
            /** @description With updated: what each of its fields held before. Missing once the SOS is cleared, and if the second release made the edit. */
            replaced?: {
                address?: string;
                /** Format: date-time */
                arrive_by?: string | null;
                contact?: {
                    locale: string;
                    name: string;
                    phone: string;
                };
                description?: string;
                details?: {
                    [key: string]: unknown;
                } | null;
                /** @description From the time of the edit, so below 0 if it had passed. Null if there was no ETA. */
                eta_minutes?: number | null;
                exclude?: string[];
                lat?: number;
                lng?: number;
                priority?: string;
                reference?: string;
            };
            /**
             * Format: int32
             * @description The SOS's revision after an edit or an extension.
             */
            revision?: number;
            /** Format: uuid */
            sos_id: string;
            trade: string;
            type: "created" | "wave" | "declined" | "assigned" | "withdrawn" | "released" | "arrived" | "overdue" | "completed" | "cancelled" | "expired" | "updated" | "extended" | "attention";
            /**
             * Format: int32
             * @description The SOS's version after the event.
             */
            version: number;
        };
        Webhook: {
            url: string;
            /**
             * Format: int32
             * @description Grows each time that it is set or removed.
             */
            version: number;
        };
        WebhookPayload: {
            data: components["schemas"]["EventAndSOS"];
            /**
             * Format: date-time
             * @description When the event happened.
             */
            timestamp: string;
            /** @description sos. and the type of the event, such as sos.assigned. */
            type: string;
        };
        WebhookWithSecret: {
            /** @description For the Standard Webhooks library. It is shown only this once. */
            secret: string;
            url: string;
            /**
             * Format: int32
             * @description Grows each time that it is set or removed.
             */
            version: number;
        };
        Withdrawal: {
            /**
             * Format: int32
             * @description The version that you saw. If it is no longer current, the answer is changed.
             */
            version?: number | null;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    listAccounts: {
        parameters: {
            query?: {
                /** @description A page ends early to keep within 5 MB. Only a null next means that it is the last. */
                limit?: number;
                /** @description The next of the page before. */
                cursor?: string;
                role?: "customer" | "professional" | "admin" | "dispatcher" | "partner";
                /** @description Parts of a name, subject or phone number, in any order and whatever the case, accents and punctuation. Or a whole id. */
                q?: string;
                /** @description Only enabled customers who have listed trades, and so await approval. */
                applicants?: boolean;
                /** @description Only those who have this trade, or have applied for it. */
                trade?: string;
                on_duty?: boolean;
                /** @description True for enabled professionals with no job, on duty or not. False for those who hold one. */
                free?: boolean;
                /** @description Only these accounts. Repeat it for each. */
                id?: string[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PageAccount"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    importAccounts: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "dry_run": true,
                 *       "items": [
                 *         {
                 *           "name": "Ada Rossi",
                 *           "subject": "auth0|ada"
                 *         }
                 *       ],
                 *       "phone_region": "IT"
                 *     }
                 */
                "application/json": components["schemas"]["Import"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportCounts"];
                };
            };
            /** @description - `invalid`: The body is not JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `changed`: This has changed since you read it. Read it again. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getAccount: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    eraseAccount: {
        parameters: {
            query?: {
                /** @description The version that you saw. If the account has changed since, the answer is changed. */
                version?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `last_admin`: This is the only enabled admin who has signed in. Make another admin, and have them call GET /v1/me, first.
             *     - `changed`: This has changed since you read it. Read it again.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeAccount: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** @description A field that is missing or null stays as it is. */
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "enabled": null,
                 *       "name": null,
                 *       "phone": null,
                 *       "role": null,
                 *       "subject": null,
                 *       "trades": null,
                 *       "version": null
                 *     }
                 */
                "application/json": components["schemas"]["AccountChange"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description - `invalid`: The body is not JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `last_admin`: This is the only enabled admin who has signed in. Make another admin, and have them call GET /v1/me, first.
             *     - `changed`: This has changed since you read it. Read it again.
             *     - `subject_taken`: This login has an account that is in use. Erase that account first, or keep using it.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    endDuty: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "on_duty": false
                 *     }
                 */
                "application/json": components["schemas"]["DutyEnd"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid`: The body is not JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportAccount: {
        parameters: {
            query?: {
                /** @description The next of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Export"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Webhook"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "url": "https://partner.example/dibs",
                 *       "version": 0
                 *     }
                 */
                "application/json": components["schemas"]["NewWebhook"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookWithSecret"];
                };
            };
            /** @description - `invalid`: The body is not JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `changed`: This has changed since you read it. Read it again. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeWebhook: {
        parameters: {
            query?: {
                /** @description The version that you saw. If the webhook has been set since, the answer is changed. */
                version?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `changed`: This has changed since you read it. Read it again. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listAreas: {
        parameters: {
            query?: {
                /** @description A page ends early to keep within 5 MB. Only a null next means that it is the last. */
                limit?: number;
                /** @description The next of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PageListedArea"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getArea: {
        parameters: {
            query?: {
                /** @description The name of an area from an earlier release, if it holds a character that a path cannot carry. The path must then have - for a name. */
                full_name?: string;
            };
            header?: never;
            path: {
                /** @description Its case does not count. A new one may not hold /, ?, # or %. */
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NamedArea"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    saveArea: {
        parameters: {
            query?: {
                /** @description The name of an area from an earlier release, if it holds a character that a path cannot carry. The path must then have - for a name. */
                full_name?: string;
            };
            header?: never;
            path: {
                /** @description Its case does not count. A new one may not hold /, ?, # or %. */
                name: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "shape": {
                 *         "lat": 45.4642,
                 *         "lng": 9.19,
                 *         "radius_m": 20100000
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["NewArea"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedArea"];
                };
            };
            /** @description - `invalid`: The body is not JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `changed`: This has changed since you read it. Read it again. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteArea: {
        parameters: {
            query?: {
                /** @description The name of an area from an earlier release, if it holds a character that a path cannot carry. The path must then have - for a name. */
                full_name?: string;
                /** @description The version that you saw. If the area has changed since, the answer is changed. */
                version?: number;
            };
            header?: never;
            path: {
                /** @description Its case does not count. A new one may not hold /, ?, # or %. */
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `changed`: This has changed since you read it. Read it again. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listAudit: {
        parameters: {
            query?: {
                /** @description A page ends early to keep within 5 MB. Only a null next means that it is the last. */
                limit?: number;
                /** @description The next of the page before. */
                cursor?: string;
                /** @description Only from this time on. RFC 3339. */
                from?: string;
                /** @description Only before this time. RFC 3339. */
                to?: string;
                /** @description The account that was changed. */
                account_id?: string;
                /** @description Who changed it. */
                actor_id?: string;
                action?: "change" | "erase" | "grant" | "policy" | "limited" | "import" | "area" | "webhook";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PageAuditEntry"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getBoard: {
        parameters: {
            query?: {
                /** @description Only the SOS that are stamped with this area, and the people who are in it now. */
                area?: string;
                /** @description Take a board that was built for another screen in the last 2.5 seconds, which costs far less. Leave it out to see what you have just done. */
                shared?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Board"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listDeliveries: {
        parameters: {
            query?: {
                /** @description A page ends early to keep within 5 MB. Only a null next means that it is the last. */
                limit?: number;
                /** @description The next of the page before. */
                cursor?: string;
                state?: "waiting" | "sent" | "failed" | "unknown" | "dropped";
                channel?: "bus" | "push" | "text" | "webhook" | "wake";
                sos_id?: string;
                /** @description Only this partner's webhooks. */
                partner_id?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PageDelivery"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    retryDelivery: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Empty"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Delivery"];
                };
            };
            /** @description - `invalid`: The body is not JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `wrong_status`: The status of this SOS does not allow this. Read it again. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPolicy: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Policy"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changePolicy: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description A field that is missing or null stays as it is. */
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "abandon_seconds": null,
                 *       "area": null,
                 *       "arrive_seconds": null,
                 *       "escalate_seconds": null,
                 *       "fresh_seconds": null,
                 *       "history_days": null,
                 *       "job_seconds": null,
                 *       "late_seconds": null,
                 *       "locale": null,
                 *       "offer_order": null,
                 *       "offers_per_wave": null,
                 *       "on_call": null,
                 *       "overrides": null,
                 *       "partner_requests_per_hour": null,
                 *       "phone_region": null,
                 *       "promise_seconds": null,
                 *       "releases_per_sos": null,
                 *       "remind_seconds": null,
                 *       "requests_per_hour": null,
                 *       "retain_days": null,
                 *       "ringing_offers": null,
                 *       "rings_m": null,
                 *       "search_seconds": null,
                 *       "service_name": null,
                 *       "service_phone": null,
                 *       "stall_seconds": null,
                 *       "trade_labels": null,
                 *       "trades": null,
                 *       "version": null,
                 *       "wake_seconds": null,
                 *       "wave_seconds": null,
                 *       "withdrawals_per_hour": null
                 *     }
                 */
                "application/json": components["schemas"]["PolicyChange"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Policy"];
                };
            };
            /** @description - `invalid`: The body is not JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `changed`: This has changed since you read it. Read it again. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getReport: {
        parameters: {
            query?: {
                /** @description Only those raised from this time on: RFC 3339, or a date for its midnight in tz. */
                from?: string;
                /** @description Only those raised before this time or date. */
                to?: string;
                /** @description Repeat it, or separate the fields with commas. */
                by?: ("area" | "trade" | "day" | "raised_by" | "partner_id" | "professional_id" | "outcome" | "priority")[];
                /** @description An IANA time zone, such as Europe/Rome. */
                tz?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Report"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listAllSOS: {
        parameters: {
            query?: {
                /** @description A page ends early to keep within 5 MB. Only a null next means that it is the last. */
                limit?: number;
                /** @description The next of the page before. */
                cursor?: string;
                /** @description Only from this time on. RFC 3339. */
                from?: string;
                /** @description Only before this time. RFC 3339. */
                to?: string;
                status?: "PENDING" | "ASSIGNED" | "ARRIVED" | "COMPLETED" | "CANCELLED" | "EXPIRED";
                overdue?: boolean;
                trade?: string;
                /** @description The name of an area. */
                area?: string;
                customer_id?: string;
                /** @description The holder, or whoever held it as it ended. */
                professional_id?: string;
                /** @description Who raised it, if they were a partner at the time. */
                partner_id?: string;
                outcome?: "done" | "nobody_there" | "could_not_fix" | "refused";
                priority?: "high" | "normal" | "low";
                /** @description Only those whose promise was met, or only those whose promise was missed. */
                on_time?: boolean;
                /** @description Parts of the customer's name or phone number, the holder's name, the address or the reference, in any order and whatever the case, accents and punctuation. Or six or more characters from the start or the end of the id. */
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PageSOS"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    assignSOS: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "professional_id": "00000000-0000-4000-8000-000000000000",
                 *       "version": 1
                 *     }
                 */
                "application/json": components["schemas"]["Assignment"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SOS"];
                };
            };
            /** @description - `invalid`: The body is not JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `changed`: This has changed since you read it. Read it again.
             *     - `taken`: Another professional has this SOS. Drop the offer.
             *     - `busy`: A professional holds one job at a time. Finish the current job or withdraw from it first.
             *     - `cancelled`: This SOS was cancelled. There is nothing more to do.
             *     - `expired`: This SOS has expired. There is nothing more to do.
             *     - `wrong_status`: The status of this SOS does not allow this. Read it again.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    claimSOS: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Claim"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SOS"];
                };
            };
            /** @description - `invalid`: The body is not JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `taken`: Another professional has this SOS. Drop the offer.
             *     - `changed`: This has changed since you read it. Read it again.
             *     - `wrong_status`: The status of this SOS does not allow this. Read it again.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCoverage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Coverage"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    extendSOS: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "seconds": 300
                 *     }
                 */
                "application/json": components["schemas"]["Extension"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SOS"];
                };
            };
            /** @description - `invalid`: The body is not JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `changed`: This has changed since you read it. Read it again.
             *     - `cancelled`: This SOS was cancelled. There is nothing more to do.
             *     - `expired`: This SOS has expired. There is nothing more to do.
             *     - `wrong_status`: The status of this SOS does not allow this. Read it again.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTimeline: {
        parameters: {
            query?: {
                /** @description A page ends early to keep within 5 MB. Only a null next means that it is the last. */
                limit?: number;
                /** @description The next of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PageTimelineEntry"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getConfig: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Config"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    eraseMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `last_admin`: This is the only enabled admin who has signed in. Make another admin, and have them call GET /v1/me, first. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    editMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description A field that is missing or null stays as it is. */
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": null,
                 *       "phone": null,
                 *       "trades": null,
                 *       "version": null
                 *     }
                 */
                "application/json": components["schemas"]["AccountEdit"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description - `invalid`: The body is not JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `changed`: This has changed since you read it. Read it again. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    registerDevice: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Any id that the app keeps, such as a UUID. Case does not count. */
                install_id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "locale": "it-IT",
                 *       "push_token": "ExponentPushToken[xxxxxxxxxxxxxxxxxxxxxx]"
                 *     }
                 */
                "application/json": components["schemas"]["Device"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid`: The body is not JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeDevice: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Any id that the app keeps, such as a UUID. Case does not count. */
                install_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setDuty: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "on_duty": true
                 *     }
                 */
                "application/json": components["schemas"]["Duty"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid`: The body is not JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportMe: {
        parameters: {
            query?: {
                /** @description The next of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Export"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setPosition: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "lat": 45.4642,
                 *       "lng": 9.19
                 *     }
                 */
                "application/json": components["schemas"]["Fix"];
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description - `invalid`: The body is not JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `off_duty`: A position is kept only on duty or on a job. Go on duty first. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    sync: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["SyncRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Sync"];
                };
            };
            /** @description - `invalid`: The body is not JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listOffers: {
        parameters: {
            query?: {
                /** @description A page ends early to keep within 5 MB. Only a null next means that it is the last. */
                limit?: number;
                /** @description The next of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PageOffer"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getOffer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                sos_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Offer"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSOS: {
        parameters: {
            query?: {
                /** @description A page ends early to keep within 5 MB. Only a null next means that it is the last. */
                limit?: number;
                /** @description The next of the page before. */
                cursor?: string;
                /** @description Only from this time on. RFC 3339. */
                from?: string;
                /** @description Only before this time. RFC 3339. */
                to?: string;
                /** @description Only those that have not ended, or only those that have. */
                open?: boolean;
                /** @description Only those with exactly this reference. It finds none whose reference you may not read. */
                reference?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PageSOS"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    raiseSOS: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text that is new for each SOS that you raise, such as a UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "address": "Via Roma 1",
                 *       "description": "Burst pipe",
                 *       "lat": 45.4642,
                 *       "lng": 9.19,
                 *       "trade": "plumbing"
                 *     }
                 */
                "application/json": components["schemas"]["NewSOS"];
            };
        };
        responses: {
            /** @description A repeat */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SOS"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SOS"];
                };
            };
            /** @description - `invalid`: The body is not JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `already_open`: You already have an open SOS in this trade. Follow it, or cancel it first. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `outside_area`: This position is outside the service area. Check that lat and lng are not swapped.
             *     - `key_reused`: This Idempotency-Key was used for a different SOS or note. Use a new key for a new one.
             *     - `invalid`: Correct the fields listed in errors.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `rate_limited`: You have done this too often in the last hour. Wait as long as Retry-After says.
             *     - From the gateway: throttled.
             */
            429: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getSOS: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SOS"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    editSOS: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** @description A field that is missing or null stays as it is. */
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "address": null,
                 *       "arrive_by": null,
                 *       "contact": null,
                 *       "description": null,
                 *       "details": null,
                 *       "eta_minutes": null,
                 *       "exclude": null,
                 *       "lat": null,
                 *       "lng": null,
                 *       "priority": null,
                 *       "reference": null,
                 *       "revision": null
                 *     }
                 */
                "application/json": components["schemas"]["SOSEdit"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SOS"];
                };
            };
            /** @description - `invalid`: The body is not JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `changed`: This has changed since you read it. Read it again.
             *     - `too_many_edits`: This SOS has been edited as often as it may be. Contact the service.
             *     - `released`: You are no longer on this job. Drop it.
             *     - `cancelled`: This SOS was cancelled. There is nothing more to do.
             *     - `expired`: This SOS has expired. There is nothing more to do.
             *     - `wrong_status`: The status of this SOS does not allow this. Read it again.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `outside_area`: This position is outside the service area. Check that lat and lng are not swapped.
             *     - `invalid`: Correct the fields listed in errors.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    acceptSOS: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["ETA"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SOS"];
                };
            };
            /** @description - `invalid`: The body is not JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `taken`: Another professional has this SOS. Drop the offer.
             *     - `cancelled`: This SOS was cancelled. There is nothing more to do.
             *     - `expired`: This SOS has expired. There is nothing more to do.
             *     - `declined`: You declined this SOS or left it. Drop the offer.
             *     - `busy`: A professional holds one job at a time. Finish the current job or withdraw from it first.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `rate_limited`: You have done this too often in the last hour. Wait as long as Retry-After says.
             *     - From the gateway: throttled.
             */
            429: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    raiseSOSAgain: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text that is new for each SOS that you raise again. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["SOSAgain"];
            };
        };
        responses: {
            /** @description A repeat */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SOS"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SOS"];
                };
            };
            /** @description - `invalid`: The body is not JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `already_open`: You already have an open SOS in this trade. Follow it, or cancel it first.
             *     - `wrong_status`: The status of this SOS does not allow this. Read it again.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `outside_area`: This position is outside the service area. Check that lat and lng are not swapped.
             *     - `key_reused`: This Idempotency-Key was used for a different SOS or note. Use a new key for a new one.
             *     - `invalid`: Correct the fields listed in errors.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `rate_limited`: You have done this too often in the last hour. Wait as long as Retry-After says.
             *     - From the gateway: throttled.
             */
            429: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    arriveAtSOS: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Arrival"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SOS"];
                };
            };
            /** @description - `invalid`: The body is not JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `changed`: This has changed since you read it. Read it again.
             *     - `released`: You are no longer on this job. Drop it.
             *     - `cancelled`: This SOS was cancelled. There is nothing more to do.
             *     - `expired`: This SOS has expired. There is nothing more to do.
             *     - `wrong_status`: The status of this SOS does not allow this. Read it again.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancelSOS: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Cancellation"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SOS"];
                };
            };
            /** @description - `invalid`: The body is not JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `changed`: This has changed since you read it. Read it again.
             *     - `expired`: This SOS has expired. There is nothing more to do.
             *     - `wrong_status`: The status of this SOS does not allow this. Read it again.
             *     - `too_many_notes`: You have written as many notes on this SOS as you may. Contact the service.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    completeSOS: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Completion"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SOS"];
                };
            };
            /** @description - `invalid`: The body is not JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `too_many_notes`: You have written as many notes on this SOS as you may. Contact the service.
             *     - `changed`: This has changed since you read it. Read it again.
             *     - `released`: You are no longer on this job. Drop it.
             *     - `cancelled`: This SOS was cancelled. There is nothing more to do.
             *     - `expired`: This SOS has expired. There is nothing more to do.
             *     - `wrong_status`: The status of this SOS does not allow this. Read it again.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    declineSOS: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Empty"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Offer"];
                };
            };
            /** @description - `invalid`: The body is not JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `cancelled`: This SOS was cancelled. There is nothing more to do.
             *     - `expired`: This SOS has expired. There is nothing more to do.
             *     - `wrong_status`: The status of this SOS does not allow this. Read it again.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listNotes: {
        parameters: {
            query?: {
                /** @description A page ends early to keep within 5 MB. Only a null next means that it is the last. */
                limit?: number;
                /** @description The next of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PageNote"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    addNote: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any text that is new for each note that you write on this SOS, such as a UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "text": "The valve needs replacing"
                 *     }
                 */
                "application/json": components["schemas"]["NewNote"];
            };
        };
        responses: {
            /** @description A repeat */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Note"];
                };
            };
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Note"];
                };
            };
            /** @description - `invalid`: The body is not JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `too_many_notes`: You have written as many notes on this SOS as you may. Contact the service.
             *     - `released`: You are no longer on this job. Drop it.
             *     - `wrong_status`: The status of this SOS does not allow this. Read it again.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `key_reused`: This Idempotency-Key was used for a different SOS or note. Use a new key for a new one.
             *     - `invalid`: Correct the fields listed in errors.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    releaseSOS: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "professional_id": "00000000-0000-4000-8000-000000000000"
                 *     }
                 */
                "application/json": components["schemas"]["Release"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SOS"];
                };
            };
            /** @description - `invalid`: The body is not JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `changed`: This has changed since you read it. Read it again.
             *     - `too_many_releases`: You have released as many professionals from this SOS as you may. Cancel it, or contact the service.
             *     - `cancelled`: This SOS was cancelled. There is nothing more to do.
             *     - `expired`: This SOS has expired. There is nothing more to do.
             *     - `wrong_status`: The status of this SOS does not allow this. Read it again.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    withdrawFromSOS: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Withdrawal"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Offer"];
                };
            };
            /** @description - `invalid`: The body is not JSON. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: the token is missing or not valid. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `forbidden`: Your role, or your part in this SOS, does not allow this.
             *     - `disabled`: This account is disabled. Contact the service.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `not_found`: There is nothing of yours with this id. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `changed`: This has changed since you read it. Read it again.
             *     - `cancelled`: This SOS was cancelled. There is nothing more to do.
             *     - `expired`: This SOS has expired. There is nothing more to do.
             *     - `wrong_status`: The status of this SOS does not allow this. Read it again.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `too_large`: The body is over 32 KiB, or over 1 MiB for an area or an import. Send less. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - `invalid`: Correct the fields listed in errors. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description - From the gateway: throttled. */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                };
            };
            /**
             * @description - `internal`: Something went wrong on our side. Try again.
             *     - From the gateway: the function died.
             */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `unavailable`: The service is unavailable, and the call may or may not have taken effect. Repeat it shortly.
             *     - From the gateway: timed out.
             */
            503: {
                headers: {
                    /** @description Seconds. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GatewayError"];
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
