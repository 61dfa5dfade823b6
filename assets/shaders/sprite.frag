#version 100
// Colours are premultiplied, so one blend mode both paints and, with an alpha of zero, adds light.
varying highp vec2 uv;
varying lowp vec4 ink;
uniform sampler2D Texture;

void main() {
    gl_FragColor = texture2D(Texture, uv) * ink;
}
