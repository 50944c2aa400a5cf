package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/dibs-dispatch/dibs/functions"
	"github.com/dibs-dispatch/dibs/shared/fn"
)

func TestOnlyTheFunctionsThatSendWavesKnowTheRouterAndReadItsKey(test *testing.T) {
	t := customised(test)
	for _, f := range functions.Catalog {
		var want [2]string
		sendsWaves := f.Name == "sosbroadcast" || f.Name == "sweep"
		if sendsWaves {
			want = [2]string{routerURL, routerSecret}
		}
		t.equal(f.Name+"'s settings", [2]string{t.setting(f, fn.Router.Setting).String(), t.setting(f, fn.RouterSecret.Setting).String()}, want)
		t.equal(f.Name+" reads the key", strings.Contains(fmt.Sprint(t.grants(t.follow(t.lambda(f).at("Role")))), routerSecret), sendsWaves)
	}
	t = prod(test)
	waves := t.lambda(functions.Named("sosbroadcast"))
	t.equal("with no router it reads a secret", strings.Contains(fmt.Sprint(t.grants(t.follow(waves.at("Role")))), "secretsmanager"), false)
}

func TestARouterThatTheFunctionsCouldNotCallIsRefused(t *testing.T) {
	for _, c := range []struct{ router, secret, message string }{
		{"https://osrm.example.com/{points}", "", ""},
		{"https://osrm.example.com:443/{key}/{points}", routerSecret, ""},
		{"https://osrm.example.com/table", "", "router must be a URL"},
		{"https://ada:secret@osrm.example.com/{points}", "", "router must be a URL"},
		{"http://osrm.example.com/{points}", "", "https on port 443"},
		{"https://osrm.example.com:5000/{points}", "", "https on port 443"},
		{routerURL, "", "go together"},
		{"https://osrm.example.com/{points}", routerSecret, "go together"},
		{"", routerSecret, "go together"},
		{routerURL, "router-key", "whole ARN"},
	} {
		_, err := parseSettings("dev", fmt.Sprintf(`{"router": %q, "routerSecretArn": %q}`, c.router, c.secret))
		if c.message != "" {
			wantError(t, err, c.message)
		} else if err != nil {
			t.Error(err)
		}
	}
}
