#version 100
// One direction of the bloom's blur. What is darker than Floor gives no light.
precision mediump float;
varying highp vec2 uv;
uniform sampler2D Texture;
uniform vec2 Step;
uniform float Floor;

void main() {
    vec3 light = vec3(0.0);
    for (int tap = -3; tap <= 3; tap++) {
        float weight = (4.0 - abs(float(tap))) / 16.0;
        light += max(texture2D(Texture, uv + Step * float(tap)).rgb - Floor, 0.0) * weight;
    }
    gl_FragColor = vec4(light, 1.0);
}
