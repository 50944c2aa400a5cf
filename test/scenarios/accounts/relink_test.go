package accounts

import (
	"fmt"
	"slices"
	"testing"

	"github.com/dibs-dispatch/dibs/shared/account"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func relink(p Person, subject string) Step {
	return p.World().Admin.Step("PATCH "+p.Path(), Object{"subject": subject})
}

func devicesOf(p Person) int {
	return Value[int](p.World(), "SELECT count(*) FROM devices WHERE account_id = $1", p.ID)
}

func TestARelinkedAccountKeepsItsJobAndLosesItsDevicesAndDuty(t *testing.T) {
	w := JumpingClock(t)
	ada, login := w.Plumber("ada", 100), w.Stranger("auth0|ada")
	id := w.Customer("carla").Raise()
	ada.Act("200", id, "accept")

	change := Object{"subject": "\ufeffauth0|ada ", "version": ada.Me().Version}
	moved := Decode[account.Account](w, w.Admin.Want("200", "PATCH "+ada.Path(), change))
	Equal(w, "the account", []any{*moved.Subject, moved.OnDuty, devicesOf(ada), moved.JobID.String()}, []any{"auth0|ada", false, 0, id})
	Equal(w, "the new login's", login.Me(), moved)
	ada.Act("404 not_found", id, "complete")
	Equal(w, "the old login starts afresh", []any{ada.Me().ID == moved.ID, string(ada.Me().Role)}, []any{false, "customer"})

	RegisterDevice(login, "phone", "ExponentPushToken[new]", Object{})
	login.Want("204", "PUT /v1/me/duty", Object{"on_duty": true})
	w.Admin.Want("200", "PATCH "+ada.Path(), change)
	Equal(w, "after a repeat", []any{login.Me().OnDuty, devicesOf(ada)}, []any{true, 1})
	login.Act("200", id, "complete")
}

func TestTheNewLoginsUnusedAccountGivesWayAndIsErased(t *testing.T) {
	w := JumpingClock(t)
	ada, login := w.Plumber("ada", 100), w.Customer("new")
	login.Want("200", "PATCH /v1/me", Object{"phone": "+390212345678", "trades": []string{"hvac"}})
	w.Admin.Want("409 changed", "PATCH "+ada.Path(), Object{"subject": "new", "version": 1})
	Equal(w, "a refusal erases nobody", login.Me().ID.String(), login.ID)

	Equal(w, "the relink", relink(ada, "new")(), "200")
	Equal(w, "the login's account", login.Me().ID.String(), ada.ID)
	w.Admin.Want("404 not_found", "GET "+login.Path(), nil)
	Equal(w, "erased", Value[bool](w, "SELECT erased AND name || phone = '' AND trades = '{}' FROM accounts WHERE id = $1", login.ID), true)
	Equal(w, "its devices", devicesOf(login), 0)
	entry, _ := LastAudited(login)
	Equal(w, "audited", []string{entry.Action, entry.ActorID.String()}, []string{"erase", w.Admin.ID})
}

func TestALoginWhoseAccountIsInUseIsSubjectTaken(t *testing.T) {
	w := JumpingClock(t)
	offered, held, raiser := w.Plumber("was offered", 100), w.Plumber("held a job", 100), w.WithRole("partner", "raised for a guest")
	customer := w.Customer("raised")
	id := customer.Raise()
	held.Act("200", id, "accept")
	held.Act("200", id, "complete")
	w.Exec("DELETE FROM offers WHERE professional_id = $1", held.ID) // as history_days does
	w.Exec("UPDATE sos SET offered = 1")
	raiser.RaiseAs(With(PhoneCall(), "trade", "painting"))
	for _, p := range []Person{offered, held, raiser} {
		w.Admin.Want("200", "PATCH "+p.Path(), Object{"role": "customer"})
	}
	disabled, banned := w.Customer("disabled"), w.Customer("erased, then banned")
	banned.Want("204", "DELETE /v1/me", nil)
	for _, p := range []Person{disabled, banned} {
		w.Admin.Want("200", "PATCH "+p.Path(), Ban)
	}

	ada := w.Plumber("ada", 90_000)
	before := ada.Me()
	for _, p := range []Person{customer, offered, held, raiser, disabled, banned, w.Admin, w.WithRole("professional", "professional"), w.WithRole("dispatcher", "dispatcher")} {
		Equal(w, p.Name, w.Admin.Do("PATCH "+ada.Path(), Object{"subject": p.Name, "name": "Another"}).Outcome(), "409 subject_taken")
	}
	Equal(w, "her account", ada.Me(), before)
	Equal(w, "her devices", devicesOf(ada), 1)
}

func TestAnAdminOrADisabledOrErasedAccountIsNotRelinked(t *testing.T) {
	w := JumpingClock(t)
	ada, boss, login := w.Customer("ada"), w.SecondAdmin("boss"), w.Customer("new")
	disabled, banned, erased := w.Customer("disabled"), w.Customer("banned"), w.Customer("erased")
	w.Admin.Want("200", "PATCH "+disabled.Path(), Ban)
	w.Admin.Want("200", "PATCH "+banned.Path(), Ban)
	banned.Want("204", "DELETE /v1/me", nil)
	erased.Want("204", "DELETE /v1/me", nil)
	for _, c := range []struct {
		who  Person
		also Object
	}{
		{w.Admin, Object{}}, {boss, Object{}}, {boss, Object{"role": "customer"}}, {ada, Object{"role": "admin"}},
		{disabled, Object{}}, {disabled, Object{"enabled": true}}, {ada, Ban}, {banned, Object{}},
	} {
		answer := w.Admin.Want("422 invalid", "PATCH "+c.who.Path(), With(c.also, "subject", "new"))
		Equal(w, fmt.Sprint(c.who.Name, c.also), faultyFields(w, answer), []string{"subject"})
	}
	Equal(w, "an erased account", relink(erased, "new")(), "404 not_found")
	Equal(w, "the login's account", login.Me().ID.String(), login.ID)
}

func TestABanOnAnErasedIDFollowsTheLoginThroughARelink(t *testing.T) {
	w := JumpingClock(t)
	mallory, ada := w.Customer("mallory"), w.Customer("ada")
	mallory.Want("204", "DELETE /v1/me", nil)
	Equal(w, "to her login", relink(ada, "mallory")(), "200")
	w.Admin.Want("200", "PATCH "+mallory.Path(), Ban)
	Equal(w, "the account that it has is enabled", storedAccount(ada).Enabled, false)

	w.Admin.Want("200", "PATCH "+ada.Path(), Object{"enabled": true})
	Equal(w, "and away from it", relink(ada, "ada")(), "200")
	w.Admin.Want("200", "PATCH "+mallory.Path(), Ban)
	Equal(w, "the account that it had, and its next", []bool{ada.Me().Enabled, mallory.Me().Enabled}, []bool{true, false})
}

func TestRaceARelinkAndTheNewLoginsSignUpLeaveItOneAccount(t *testing.T) {
	w := JumpingClock(t)
	signUp := func(p Person) Step { return p.Step("PATCH /v1/me", Object{"phone": "+390212345678"}) }
	ada, early := w.Customer("ada"), w.Stranger("early")
	Equal(w, "sign-up first", w.Cross(signUp(early), relink(ada, "early")), []string{"200", "200"})
	Equal(w, "its account gave way", []string{early.Me().ID.String(), early.Me().Phone}, []string{ada.ID, ""})

	bob, late := w.Customer("bob"), w.Stranger("late")
	Equal(w, "relink first", w.Cross(relink(bob, "late"), signUp(late)), []string{"200", "200"})
	Equal(w, "it edited the relinked account", []string{late.Me().ID.String(), late.Me().Phone}, []string{bob.ID, "+390212345678"})
}

func TestRaceARelinkAndTheNewLoginsRaiseLoseNoSOS(t *testing.T) {
	w := JumpingClock(t)
	for kind, newLogin := range map[string]func(string) Person{"with an account": w.Customer, "with none": w.Stranger} {
		ada, early, late := w.Customer("ada "+kind), newLogin("early "+kind), newLogin("late "+kind)
		Equal(w, kind+", raise first", w.Cross(early.Step(RaiseCall, Leak()), relink(ada, early.Name)), []string{"201", "409 subject_taken"})
		Equal(w, kind+", relink first", w.Cross(relink(ada, late.Name), late.Step(RaiseCall, Leak())), []string{"200", "201"})
		Equal(w, kind+", the later login's account", late.Me().ID.String(), ada.ID)
		for _, p := range []Person{early, late} {
			Equal(w, p.Name+" has an open SOS", len(List[any](p, "/v1/sos?open=true")), 1)
		}
	}
}

func TestRaceARelinkDoesNotDodgeABanThatItCrosses(t *testing.T) {
	w := JumpingClock(t)
	for _, banFirst := range []bool{true, false} {
		mallory, ada := w.Customer(fmt.Sprint("mallory", banFirst)), w.Customer(fmt.Sprint("ada", banFirst))
		mallory.Want("204", "DELETE /v1/me", nil)
		steps := []Step{relink(ada, mallory.Name), w.Admin.Step("PATCH "+mallory.Path(), Ban)}
		if banFirst {
			slices.Reverse(steps)
		}
		Equal(w, mallory.Name, w.Cross(steps...), []string{"200", "200"})
		Equal(w, mallory.Name+": the login's account", []any{mallory.Me().ID.String(), mallory.Me().Enabled}, []any{ada.ID, false})
	}
}

func TestRaceTheOldLoginKeepsNoDeviceAndNoDuty(t *testing.T) {
	w := JumpingClock(t)
	ada := w.Plumber("ada", 100)
	outcomes := w.Cross(relink(ada, "new"),
		ada.Step("PUT /v1/me/devices/tablet", Object{"push_token": "ExponentPushToken[old]"}), ada.Step("PUT /v1/me/duty", Object{"on_duty": true}))
	Equal(w, "outcomes", outcomes, []string{"200", "404 not_found", "403 forbidden"})
	Equal(w, "devices and duty", []any{devicesOf(ada), storedAccount(ada).OnDuty}, []any{0, false})
}
