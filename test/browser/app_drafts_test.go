//go:build browser && node

package browser

import (
	"testing"

	. "github.com/dibs-dispatch/dibs/test/harness"
)

const addressField = `[aria-label^=Address]`

func TestInTheAppWhatWasTypedOutlastsARestartAndGoesOnceItIsSent(t *testing.T) {
	app := serveApp(t)
	carla := app.newHandset().as(app.appUser("Carla", ""), 0)
	carla.tap("Plumbing")
	carla.enter("What has happened", "Burst pipe")
	carla.enter("Address", "Via Roma 1")
	carla.tap("Settings")
	carla.enter("Name", "Carla Neri")
	carla.reload()
	carla.tap("Settings")
	carla.holds(`[aria-label=Name]`, "Carla Neri")
	carla.tap("Save", "Back", "Send SOS")
	carla.see("Looking for someone")
	raised := app.onlySOS()
	Equal(app.World, "the SOS", []string{raised.Description, raised.Address, raised.Customer.Name}, []string{"Burst pipe", "Via Roma 1", "Carla Neri"})
	carla.keepsDrafts(`"drafts"`, false)

	carla.tap("Change")
	carla.enter("Address", "Via Po 2")
	carla.reload()
	carla.holds(addressField, "Via Po 2")
	carla.tap("Save the address")
	carla.keepsDrafts(`"drafts"`, false)

	// An address that can no longer be sent goes too.
	carla.tap("Change")
	carla.enter("Address", "Via Adda 3")
	carla.keepsDrafts("Via Adda 3", true)
	carla.tap("Cancel SOS", "Yes", "Close")
	carla.holds(addressField, "")
	carla.keepsDrafts(`"drafts"`, false)

	ada := app.appPlumber()
	job := app.deskRaises("Via Brera 4", Object{})
	app.assign(job, ada, Object{})
	ada.Act("200", job, "arrive")
	van := carla.another().as(ada, 0)
	van.tap("Could not fix")
	van.enter("A note", "Needs a part")
	van.reload()
	slow := van.holdRequests("POST .*/complete")
	van.tap("Finish the job", "Yes")
	slow.awaitCall()
	van.see("Finish it as “Could not fix”?")
	slow.end()
	van.see("You are off duty")
	Equal(app.World, "the report", []string{string(*app.SOS(job).Outcome), app.SOS(job).Note}, []string{"could_not_fix", "Needs a part"})
	van.keepsDrafts("Needs a part", false)
}

func TestInTheAppAnAddressThatIsBeingTypedNeitherIsLostNorUndoesTheDesks(t *testing.T) {
	app := serveApp(t)
	person := app.appUser("Carla", "")
	carla := app.newHandset().as(person, 0)
	carla.enter("Address", "Via Roma 11")
	id := person.RaiseAs(With(Leak(), "address", "Via Roma 1"))
	carla.wake().see("Looking for someone")
	carla.holds(addressField, "Via Roma 11")
	carla.tap("Save the address", "Change")
	Equal(app.World, "her correction", app.SOS(id).Address, "Via Roma 11")

	app.Admin.Want("200", "PATCH /v1/sos/"+id, Object{"address": "Via Roma 11, top floor"})
	carla.wake().holds(addressField, "Via Roma 11, top floor")
}

func TestInTheAppAReportThatWasNotSentOutlastsTheNextJobsStart(t *testing.T) {
	app := serveApp(t)
	ada, bob := app.appPlumber(), app.Plumber("Bob", 800)
	first := app.deskRaises("Via Brera 4", Object{})
	app.assign(first, ada, Object{})
	ada.Act("200", first, "arrive")
	van := app.newHandset().as(ada, 0)
	van.enter("A note", "Needs a part")
	app.assign(first, bob, Object{"replace": true})
	van.wake().see("no longer yours")
	app.assign(app.deskRaises("Via Po 2", Object{}), ada, Object{})
	van.wake().see("You had not sent your report: Done. Needs a part", "Via Po 2")
	van.tap("Send it as a note")
	van.see(callService, "Someone else has had the job since")
	van.tap("I have seen this")
	van.keepsDrafts("Needs a part", false)
}

func TestInTheAppWhatWasTypedIsOnePersonsAndGoesWithThem(t *testing.T) {
	app := serveApp(t)
	phone := app.newHandset()
	typing := func(name string) Person {
		t.Helper()
		person := app.appUser(name, "")
		phone.as(person, 0).holds(addressField, "")
		phone.keepsDrafts("Via Roma", false)
		phone.enter("Address", "Via Roma 1")
		phone.keepsDrafts("Via Roma", true)
		return person
	}
	endSignIn := func() {
		t.Helper()
		phone.run(`() => { sessionStorage.accessToken = 'expired' }`)
		phone.wake().see("Someone nearby")
	}

	carla := typing("Carla")
	endSignIn()
	phone.as(carla, 0).holds(addressField, "Via Roma 1")
	endSignIn()

	typing("Dino")
	phone.tap("Settings", "Sign out", "Yes")
	phone.keepsDrafts("Via Roma", false)

	typing("Elsa")
	phone.tap("Settings", "Erase my account", "Yes")
	phone.keepsDrafts("Via Roma", false)

	app.Admin.Want("204", "DELETE "+typing("Fabio").Path(), nil)
	phone.wake().keepsDrafts("Via Roma", false)

	app.Admin.Want("200", "PATCH "+typing("Gina").Path(), Object{"enabled": false})
	phone.wake().keepsDrafts("Via Roma", false)
}
